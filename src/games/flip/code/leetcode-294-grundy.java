// Flip Game II, by the Sprague-Grundy theorem, in O(n^2) time.

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

class Solution {
    public boolean canWin(String s) {
        int[] sizes = Arrays.stream(s.split("-", -1)).mapToInt(String::length).toArray();
        int longest = Arrays.stream(sizes).max().getAsInt();

        // g[n]: the Grundy value of a run of n pluses, the smallest number that no flip
        // leads to. A flip leaves two runs, of a and b pluses.
        int[] g = new int[longest + 1];
        for (int n = 0; n <= longest; n++) {  // @open
            Set<Integer> seen = new HashSet<>();
            for (int a = 0, b = n - 2; a <= b; a++, b--) {
                seen.add(g[a] ^ g[b]);  // @try
            }
            while (seen.contains(g[n])) g[n]++;  // @store
        }

        int total = 0;  // @sum-start
        for (int size : sizes) {
            total ^= g[size];  // @sum-term
        }
        return total != 0;  // @answer
    }
}
