// Flip Game II, by the Sprague-Grundy theorem, in O(n^2) time.

#include <algorithm>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool canWin(string s) {
        vector<int> sizes = {0};
        for (char symbol : s) {
            if (symbol == '+') {
                sizes.back()++;
            } else {
                sizes.push_back(0);
            }
        }
        int longest = *max_element(sizes.begin(), sizes.end());

        // g[n]: the Grundy value of a run of n pluses, the smallest number that no flip
        // leads to. A flip leaves two runs, of a and b pluses.
        vector<int> g(longest + 1, 0);
        for (int n = 0; n <= longest; n++) {  // @open
            set<int> seen;
            for (int a = 0, b = n - 2; a <= b; a++, b--) {
                seen.insert(g[a] ^ g[b]);  // @try
            }
            while (seen.count(g[n])) g[n]++;  // @store
        }

        int total = 0;  // @sum-start
        for (int size : sizes) {
            total ^= g[size];  // @sum-term
        }
        return total != 0;  // @answer
    }
};
