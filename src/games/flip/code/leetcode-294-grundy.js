// Flip Game II, by the Sprague-Grundy theorem, in O(n^2) time.

function canWin(s) {
    const sizes = s.split("-").map((run) => run.length);
    const longest = Math.max(...sizes);

    // g[n]: the Grundy value of a run of n pluses, the smallest number that no flip
    // leads to. A flip leaves two runs, of a and b pluses.
    const g = new Array(longest + 1).fill(0);
    for (let n = 0; n <= longest; n++) {  // @open
        const seen = new Set();
        for (let a = 0, b = n - 2; a <= b; a++, b--) {
            seen.add(g[a] ^ g[b]);  // @try
        }
        while (seen.has(g[n])) g[n]++;  // @store
    }

    let total = 0;  // @sum-start
    for (const size of sizes) {
        total ^= g[size];  // @sum-term
    }
    return total !== 0;  // @answer
}
