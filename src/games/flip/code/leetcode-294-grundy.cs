// Flip Game II, by the Sprague-Grundy theorem, in O(n^2) time.

using System.Collections.Generic;
using System.Linq;

public class Solution {
    public bool CanWin(string s) {
        int[] sizes = s.Split('-').Select(run => run.Length).ToArray();
        int longest = sizes.Max();

        // g[n]: the Grundy value of a run of n pluses, the smallest number that no flip
        // leads to. A flip leaves two runs, of a and b pluses.
        int[] g = new int[longest + 1];
        for (int n = 0; n <= longest; n++) {  // @open
            var seen = new HashSet<int>();
            for (int a = 0, b = n - 2; a <= b; a++, b--) {
                seen.Add(g[a] ^ g[b]);  // @try
            }
            while (seen.Contains(g[n])) g[n]++;  // @store
        }

        int total = 0;  // @sum-start
        foreach (int size in sizes) {
            total ^= g[size];  // @sum-term
        }
        return total != 0;  // @answer
    }
}
