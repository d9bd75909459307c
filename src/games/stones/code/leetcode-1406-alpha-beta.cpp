// Stone Game III, by alpha-beta search. It is right, but takes exponential time.

#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
    static constexpr int INF = 1'000'000'000;
    vector<int> row;
    int n;

    // How far ahead the player to move can finish, from stone i on.
    // Only a lead between alpha and beta is exact.
    int lead(int i, int alpha, int beta) {  // @call
        if (i == n) return 0;  // @base
        int best = -INF;
        int taken = 0;
        for (int k = 1; k <= 3 && i + k <= n; k++) {
            taken += row[i + k - 1];
            int reply = lead(i + k, taken - beta, taken - alpha);
            best = max(best, taken - reply);  // @try
            alpha = max(alpha, best);
            if (alpha >= beta) break;  // @cutoff
        }
        return best;  // @return
    }

public:
    string stoneGameIII(vector<int>& stones) {
        row = stones;
        n = row.size();

        int result = lead(0, -INF, INF);
        if (result == 0) return "Tie";
        return result > 0 ? "Alice" : "Bob";
    }
};
