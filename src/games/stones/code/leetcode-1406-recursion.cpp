// Stone Game III, by recursion. It is right, but takes exponential time.

#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
    static constexpr int INF = 1'000'000'000;
    vector<int> row;
    int n;

    // How far ahead the player to move can finish, from stone i on.
    int lead(int i) {  // @call
        if (i == n) return 0;  // @base
        int best = -INF;
        int taken = 0;
        for (int k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            best = max(best, taken - lead(i + k));  // @try
        }
        return best;  // @return
    }

public:
    string stoneGameIII(vector<int>& stones) {
        row = stones;
        n = row.size();

        int result = lead(0);
        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
};
