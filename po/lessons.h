/* Written by build-aux/update-potfiles from data/lessons. */
/* clang-format off */
/* Translators: a title in the course. */
N_("Alpha-Beta Pruning");
/* Translators: a title in the course. */
N_("Must we look at everything?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Here a move takes one or two stones. Which games can you ignore?");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask who worked out every reply to taking two stones. Hardly anyone will have.");
/* Translators: a title in the course. */
N_("A score to beat");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Taking the 6 alone wins by 11. From now on, another first move matters only if it can do better.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Write the 11 on the board, and leave it there.");
/* Translators: a title in the course. */
N_("One good reply is enough");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Suppose Player 1 takes two stones. The first reply that we try holds Player 1’s lead to 3. That is less than 11, so the other reply does not matter.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask whether the other reply could rescue this move. It cannot, as Player 2 does the choosing.");
/* Translators: a title in the course. */
N_("How good must the reply be?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Player 1 is sure of 11. Taking two stones is worth 2 minus Player 2’s lead on the rest.\n\n- If that lead is −10, the move is worth 12: better.\n- If it is −9, the move is worth 11: no better.\n- If it is −1, the move is worth 3: worse.\n\nSo stop as soon as Player 2 finds **−9 or more**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let the class do each subtraction.");
/* Translators: a title in the course. */
N_("Two limits: alpha and beta");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- **α** (alpha) is the lead that the player to move is already sure of. It rises as better moves are found.\n- **β** (beta) is “too good”. If you can get that much here, your opponent will play another move, and never let you come here.\n\nOnce α reaches or passes β, skip the other moves. That is a **cut**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask which limit the 11 was, and which the −9: Player 1’s α, and Player 2’s β.");
/* Translators: a title in the course. */
N_("Handing the limits over");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A move that scores s is worth s − the opponent’s lead. More for them is less for you, so the limits **swap**:\n\n- your lower limit, α, gives their upper one: their β is **s − α**;\n- your upper limit, β, gives their lower one: their α is **s − β**.\n\n---\n\nPlayer 1 has α = 11, and no upper limit: β = +∞. Taking two stones scores s = 2. So Player 2 is given:\n\n- β = 2 − 11 = −9, the number that we found before;\n- α = 2 − ∞ = −∞, as Player 2 is sure of nothing yet.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Go slowly. Draw two number lines that run in opposite directions.");
/* Translators: a title in the course. */
N_("The recursion, with a cut");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Start with α = −∞ and β = +∞. The inner call is the hand-over: s−β is the opponent’s α, and s−α is their β.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Match s − α with the subtraction on the last slide.");
/* Translators: a title in the course. */
N_("Search the first move");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Player 1 tries the 6 alone. There is no score to beat yet. Beside each call are the limits that it was **given** at its start.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("This branch has no cut, so go quickly: it only finds the score to beat.");
/* Translators: a title in the course. */
N_("Watch the cut");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("The left branch is done, and we need only its result. lead(0) was given α = −∞, as its label says, but its α has now risen to 11. Further down, a given α is a score to beat, secured by a move higher up.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask for β before the second click, and whether −1 reaches it before the fourth.");
/* Translators: a title in the course. */
N_("What did the cut hide?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("We only learned that taking two gives **Player 1** a final lead of at most 3. That is a **bound**. Player 1 has 2 points so far. What really happens?");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The skipped reply was even better for Player 2. The best first move is the same.");
/* Translators: a title in the course. */
N_("How much does it save?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("The chart shows the work on longer and longer rows. The counts above this note are for our row of 12 stones.\n\n---\n\nThe scale multiplies: from 100 to 10,000 is as far as from 1 to 100. A hollow dot was calculated without a run, and a cross is a run that was stopped.\n\n---\n\nCuts help, but here a memo helps far more, as the same positions keep coming back.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what a straight line means on this scale: each stone multiplies the work.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- **Alpha-beta pruning** skips moves that cannot change the answer.\n- It matters most where positions are too many to store, as in chess.\n\n**Try it:** on 7, −2, 1, 5, where a move takes one or two stones, taking one is worth 13. What is Player 2’s β after taking two?\n\n---\n\n**Answer:** Player 1 has α = 13, and two stones score 5.\nSo Player 2’s β = 5 − 13 = −8.\n\n**Next:** when one number cannot name a position.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask whether there would be such a cut if the worse move were searched first. Good moves first means more cuts.");
/* Translators: a title in the course. */
N_("Classic Mistakes");
/* Translators: a title in the course. */
N_("A correct table, in Python");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("```python\nrow = [1, 2, 3, 7]\nn = len(row)\ndp = [0] * (n + 1)\nfor i in reversed(range(n)):\n    dp[i] = float(\"-inf\")\n    for k in range(1, min(3, n - i) + 1):\n        s = sum(row[i:i+k])\n        dp[i] = max(dp[i], s - dp[i+k])\nprint(dp[0])\n```\nIt prints **−1**, which is right.\n\n---\n\nThis is the loop that filled our first table.\n\n- `float(\"-inf\")` is −∞, and dp[i] holds the best so far.\n- k runs from 1 to 3, or to the n − i stones that remain.\n- `row[i:i+k]` is the k stones from place i on.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Read it together. Each of the next programs has one mistake: let the class find it before you click.");
/* Translators: a title in the course. */
N_("Forgetting the opponent");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("```python\nrow = [1, 2, 3, 7]\nn = len(row)\ndp = [0] * (n + 1)\nfor i in reversed(range(n)):\n    dp[i] = float(\"-inf\")\n    for k in range(1, min(3, n - i) + 1):\n        s = sum(row[i:i+k])\n        dp[i] = max(dp[i], s + dp[i+k])\nprint(dp[0])\n```\nIt prints **13**, but the lead is −1. Which sign is wrong?\n\n---\n\n`+ dp[i+k]` gives every stone to one player.\n\ndp[i+k] is the **opponent’s** lead, so write `- dp[i+k]`.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what 13 is: the sum of the row.");
/* Translators: a title in the course. */
N_("Filling in the wrong order");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("```python\nrow = [1, 2, 3, 7]\nn = len(row)\ndp = [0] * (n + 1)\nfor i in range(n):\n    dp[i] = float(\"-inf\")\n    for k in range(1, min(3, n - i) + 1):\n        s = sum(row[i:i+k])\n        dp[i] = max(dp[i], s - dp[i+k])\nprint(dp[0])\n```\nIt prints **6**, but the lead is −1. Which line is wrong?\n\n---\n\n`range(n)` works out dp[0] first, while the cells that it reads are still 0. That is the greedy player again.\n\nGo from the end: `reversed(range(n))`.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Nothing crashes, which makes this one hard to find.");
/* Translators: a title in the course. */
N_("Only bad stones");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Remember that nobody may pass.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Player 1 must take the −3, and can only make Player 2 take the −1.");
/* Translators: a title in the course. */
N_("Letting a player pass");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("```python\nrow = [-3, -1]\nn = len(row)\ndp = [0] * (n + 1)\nfor i in reversed(range(n)):\n    for k in range(1, min(3, n - i) + 1):\n        s = sum(row[i:i+k])\n        dp[i] = max(dp[i], s - dp[i+k])\nprint(dp[0])\n```\nIt prints **0**, but the lead is −2. Where does the 0 come from?\n\n---\n\ndp[i] starts at 0, and no losing move can beat that. It is as if a player could stop the game.\n\nStart the best value at **minus infinity**:\n\n`dp[i] = float(\"-inf\")`\n\nA guess at “small enough” fails on larger stones.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask for a row on which this program is right, and why such a test proves little.");
/* Translators: a title in the course. */
N_("Recursing as deep as the row");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("```python\nrow = [1] * 100000\nn = len(row)\ndef lead(i):\n    if i == n: return 0\n    best = float(\"-inf\")\n    for k in range(1, min(3, n - i) + 1):\n        best = max(best, sum(row[i:i+k]) - lead(i+k))\n    return best\nprint(lead(0))\n```\nIt stops with **RecursionError**. Why?\n\n---\n\nlead(0) waits for lead(1), which waits for lead(2), and so on to the end of the row.\n\nOnly so many calls can wait at once. A memo would not change that, but **tabulation** makes no calls at all.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Mention one more trap of size: in C or Java, add in 64 bits.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- Wrong programs often pass the first example.\n- Test tiny rows, negative stones and a very long row.\n\n**Try it:** which of these mistakes does the row 1, 2, 3 expose?\n\n---\n\n**Answer:** none. Taking everything is best, and all four programs find it.\n\n**Next:** a game with no points at all.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Show the Check mode: it tests a student’s own program, and finds a small row on which it fails.");
/* Translators: a title in the course. */
N_("The Flip Game");
/* Translators: a title in the course. */
N_("Flip two pluses");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A move turns two neighbouring pluses into minuses. Whoever cannot move loses.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask how many moves there are: three. Two of them leave a pair for the opponent.");
/* Translators: a title in the course. */
N_("Search for a winning move");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Each box says how the player to move fares. The middle pair leaves `+--+`, with no move. An outer pair leaves the other pair for the opponent.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Read the tree from the bottom: a player with no move has lost.");
/* Translators: a title in the course. */
N_("Five pluses");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Try an outer pair, and then an inner one.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Every first move leaves exactly one more.");
/* Translators: a title in the course. */
N_("Why five is lost");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("An outer pair leaves `--+++`, and an inner one leaves `+--++`. Either way exactly one more flip fits, and Player 2 makes it.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The other two first moves are mirror images of these.");
/* Translators: a title in the course. */
N_("Thirteen pluses");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Rows of 1, 5 and 9 pluses are all lost. Is 13 lost too?");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Most will say yes.");
/* Translators: a title in the course. */
N_("Do not trust a pattern");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("This flip leaves 3 and 8 pluses, and a search finds an answer to every reply. Three examples were no proof. The next lesson shows why 13 is won.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let the class try a few replies.");
/* Translators: a title in the course. */
N_("Search does not scale");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Recursion can try every move, as it did with stones.\n\nBut on 20 pluses it makes 180,022 calls. Even a memo has to store 4,762 positions.\n\nWe need to take the game apart.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask why the memo helps less than with stones: a position is a whole pattern of signs, not one number.");
/* Translators: a title in the course. */
N_("Each run is a game of its own");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A **run** is an unbroken group of pluses. No move crosses a minus, so a move changes one run alone.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what this recalls: two equal heaps. Player 2 copies each move in the other run.");
/* Translators: a title in the course. */
N_("Copy every move");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Whatever Player 1 flips in one run, Player 2 flips in the other. The runs are equal again, so Player 2 always has a move.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Play on from here, and let the class do the copying.");
/* Translators: a title in the course. */
N_("Your turn");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Two equal runs are lost, just like two equal heaps. Leave the computer such a pair of runs, and then copy its moves.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Flip the middle pair, which leaves two runs of 4.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- A position is a set of runs, much like heaps.\n- Two equal runs cancel out.\n\n**Try it:** alone, runs of 2, 3 and 4 are each won. Are runs of 2 and 3 won together? And runs of 2 and 4?\n\n---\n\n**Answer:** together, runs of 2 and 3 are lost, but 2 and 4 are won. So knowing who wins each run is not enough.\n\n**Next:** one number for each run that tells us all we need.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let half of the class take each case.");
/* Translators: a title in the course. */
N_("Why Greedy Fails");
/* Translators: a title in the course. */
N_("Which end would you take?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A new rule: each move takes **one** stone, from **either end**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Take a show of hands for the 3 and for the 2. Most will choose the 3.");
/* Translators: a title in the course. */
N_("The greedy game");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A **greedy** player takes whatever scores most right now. Here the 3 uncovers the 6. If both players are greedy, Player 1 loses 7 to 8.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask at which move Player 1 lost the game. It was the very first.");
/* Translators: a title in the course. */
N_("The smaller stone wins");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Taking the 2 keeps the 6 covered. With perfect play from there, Player 1 wins 8 to 7.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Follow the moves in order. Ask what happens if Player 2 takes the 0 instead of the 3.");
/* Translators: a title in the course. */
N_("Who gets the 9?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Back to the first rules: one, two or three stones from the front.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Greedy takes three. Ask how many stones must be left so that the opponent cannot reach the 9.");
/* Translators: a title in the course. */
N_("Count what you leave behind");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A move is worth **what it takes, minus the lead that the opponent can force on the rest**. On 1, 1, 1, 1, 1, 9:\n\n- Three stones leave a lead of 11, and 3 − 11 = −8.\n- Two stones leave a lead of −6, and 2 − (−6) = 8.\n\nGreedy sees only what it takes.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("This subtraction is the key to the next five lessons. Work out the −6 together: the opponent takes three stones, and must leave the 9.");
/* Translators: a title in the course. */
N_("Beat the greedy computer");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Take one stone from either end. The computer always takes the larger end. Be greedy too, and you lose. Think ahead, and you can win by 5.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Play greedily once, and then start again with the 3, which tempts the computer to uncover the 9. A perfect opponent would win by 3.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- The largest gain now can be the worst move.\n- A move also decides what the opponent can reach.\n\n**Try it:** find four stones on which taking the larger end loses, and the smaller end wins.\n\n---\n\n**Answer:** on 4, 9, 1, 2, for example, taking the 4 loses by 4, and taking the 2 wins by 6.\n\n**Next:** a method that is never wrong.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("A hint for those who are stuck: hide a large stone behind the larger end.");
/* Translators: a title in the course. */
N_("How to Win at Nim");
/* Translators: a title in the course. */
N_("The rules of Nim");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A move takes **any number** of counters from **one** heap. There are no points: whoever takes the last counter wins.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask who wins with a single heap. Then let two students play this one.");
/* Translators: a title in the course. */
N_("Two equal heaps");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Think of what your opponent could answer.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let someone start against you, and copy each move in the other heap until they notice.");
/* Translators: a title in the course. */
N_("Won and lost positions");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("For the player to move, a position is:\n\n- **won** if some move leaves the opponent a lost one;\n- **lost** if no move does.\n\nWith no counters left, you have lost. So two equal heaps are lost too: whatever you take from one, your opponent copies in the other.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask about two unequal heaps. They are won: make them equal.");
/* Translators: a title in the course. */
N_("Count in binary");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Write each heap in **binary**, as fours, twos and ones: 5 is 4 + 1. The **xor** has a 1 under each column with an odd number of 1s. Here there is none: the heaps are **balanced**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Read each row aloud. Equal heaps are the simplest balanced position.");
/* Translators: a title in the course. */
N_("Why balanced means lost");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("**Every move spoils a balance.** It changes one heap, so some column gains or loses a single 1.\n\n**Some move restores it**, as we will see next.\n\n---\n\nSo whoever leaves a balanced position can do so again after every reply.\n\nThe heaps keep shrinking, and the last balanced position has no counters at all.\n\n**The player to move loses exactly when the xor is 0.** A **winning move** is one that balances the heaps.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Compare with two equal heaps, where copying restores the balance.");
/* Translators: a title in the course. */
N_("The odd columns show the move");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Here the twos are odd, so the xor is 2. Taking 2 from the heap of 3 balances the heaps.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Xor is addition in binary without carrying, and is also called the Nim-sum. Check the new heaps together.");
/* Translators: a title in the course. */
N_("Two odd columns");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("The twos and the ones are odd. Switch both digits in the heap of 6: 110 becomes 101, which is 5. So take 1 from it.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask why the heap of 1 will not do: it would have to grow to 2.");
/* Translators: a title in the course. */
N_("There is always such a move");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("1. Find the leftmost odd column.\n2. Pick a heap with a 1 there.\n3. Switch its digit in every odd column.\n\nNow every column is even. The heap got smaller, as the 1 that it lost is worth more than all the digits to its right. So this is a legal move.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Check it on the largest case: 4 is more than 2 + 1.");
/* Translators: a title in the course. */
N_("Find the move");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Write the heaps in binary, and look for the odd column.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Give them a minute. The next slide shows the columns.");
/* Translators: a title in the course. */
N_("Why that move?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Only the ones are odd, and only the heap of 5 has a 1 there. Taking 1 from it leaves 2, 4, 6, which is balanced.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let someone reply, and balance the heaps again together.");
/* Translators: a title in the course. */
N_("Your turn");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Leave a xor of 0 after each move, and you beat the perfect computer.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The xor is 4, so take 4 from any heap.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- Xor the heaps. If the result is 0, the player to move loses.\n- Otherwise, move so that it becomes 0.\n\n**Try it:** would you start on 1, 3, 5, 7?\n\n---\n\n**Answer:** the xor of 1, 3, 5 and 7 is 0, so let your opponent start.\n\n**Next:** a game that looks nothing like Nim.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let a volunteer start against you.");
/* Translators: a title in the course. */
N_("From Recursion to Memo to Table");
/* Translators: a title in the course. */
N_("Remember each answer");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A **memo** is a table, named dp, that keeps lead(i) in dp[i]. Look there first, and store each new answer. This is **memoization**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask which two lines are new. The name dp is short for dynamic programming.");
/* Translators: a title in the course. */
N_("A repeat is now a look-up");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("lead(3) is asked for a second time. A dotted box is a look-up in the memo, with no calls below it. The purple ring marks the call that stored the answer.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask which call will be looked up next.");
/* Translators: a title in the course. */
N_("The memo fills from the end");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Each row is one value of i, and the yellow one is being filled. The last stone’s answer is stored first, since it needs no other.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask for the order before you click: 3, 2, 1, 0. Could a plain loop do that?");
/* Translators: a title in the course. */
N_("A cell reads the cells below");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("An arrow comes from each cell that was read, even for a move that was not the best. Taking the 3 alone is worth 3 − 7 = −4.\n\n---\n\nTaking both is better: 10 − 0 = 10. That 0 is the lead on no stones at all, which the memo need not store.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask which cells dp[1] will read, and which move will be best.");
/* Translators: a title in the course. */
N_("Fill the table directly");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A loop can fill dp in that order, with no calls at all. This is **tabulation**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Each cell reads at most the three below it, and those are ready.");
/* Translators: a title in the course. */
N_("Fill in a cell");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("The middle columns say what each move is worth: its stones, minus dp of the rest.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The three moves are worth 1 − 11, 3 − 9 and 9 − 3.");
/* Translators: a title in the course. */
N_("Why it matters");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("On 20 stones:\n\n- recursion makes **266,079** calls;\n- with a memo, it makes **58**;\n- the table fills **21** cells.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Take guesses before you show this. Then ask about a million stones: the table just gets longer.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- A memo and a table both solve each position once. That is **dynamic programming**.\n- The answer for the whole row is dp[0].\n\n**Try it:** fill the table for 1, 2, 3, 6 on paper. Who wins?\n\n---\n\n**Answer:** on 1, 2, 3, 6, the table from dp[0] on is 0, 11, 9, 6, 0. The game is a tie.\n\n**Next:** saving work without storing anything.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let them work in pairs, from the last cell to the first.");
/* Translators: a title in the course. */
N_("Try Every Move");
/* Translators: a title in the course. */
N_("Give the question a name");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A row has n stones, taken from the front.\n\n**lead(i)** is the lead that the player to move can force on the stones from place i to the end.\n\nWith no stones left, lead(n) = 0. Otherwise try every move, and keep the best:\n\n**what it takes − lead(where the rest begins)**");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Stress that lead belongs to whoever moves, and ignores earlier points. That is why one function serves both players.");
/* Translators: a title in the course. */
N_("Start with a short row");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Here lead(2) = 0 and lead(1) = 7. Is it better to take the 3 alone, or both?");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Write both on the board: 3 − 7 = −4, and 10 − 0 = 10.");
/* Translators: a title in the course. */
N_("Every game in one picture");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("This is the **game tree** of 3, 7. A line is a move, and its circle shows the stones taken. A box is a **position**: the stones that remain.\n\n---\n\nPlayer 1 moves at blue boxes, and Player 2 at orange ones. The number in a box is lead(i). The label dp[i] is another name for it.\n\n---\n\nA coloured line is the best move from its box. The thick line is the game with perfect play: take both stones.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Work the numbers out from the bottom up.");
/* Translators: a title in the course. */
N_("A function that calls itself");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("This is **recursion**: lead asks itself about a shorter row. It tries taking k stones, and keeps the best result. Read ← as “becomes”, and −∞ as “less than any number”.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask why the calls must end, and why there is a minus sign in front of lead.");
/* Translators: a title in the course. */
N_("Watch the calls");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Each box is one call of lead, with its i in brackets. It waits for the calls below it, and then returns its answer.\n\n---\n\nYellow marks the call at work, and the stones that it is asked about. The purple line joins the calls that are waiting for it.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask which call will be the first to return.");
/* Translators: a title in the course. */
N_("A call returns");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("lead(3) can only take the 7, which is worth 7 − 0 = 7. Dotted stones show the move in question.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what lead(2) will make of this answer.");
/* Translators: a title in the course. */
N_("The answers travel up");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("lead(2) keeps the better of 3 − 7 and 10 − 0. A purple “=” marks a call that has been made before.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Before each click, ask what the waiting call will return.");
/* Translators: a title in the course. */
N_("The same work, again and again");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Four stones took 15 calls, and each “=” is a repeat. lead(3) alone was worked out 4 times.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Have the class count the boxes of lead(3). Ask how many different calls there are: five.");
/* Translators: a title in the course. */
N_("Be the recursion");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("You are told that lead(1) = 5, lead(2) = 10 and lead(3) = 9. That is all you need.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Give them a minute. The three moves are worth 4 − 5, 5 − 10 and 6 − 9.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- Recursion tries every move, so it is never wrong.\n- Each extra stone nearly doubles the work: 20 stones take 266,079 calls.\n\n**Try it:** write lead as a program. How many calls do five stones take?\n\n---\n\n**Answer:** five stones take 28 calls, whatever their numbers are.\n\n**Next:** never answer the same question twice.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask why the work grows so fast: each call makes up to three more.");
/* Translators: a title in the course. */
N_("Why Xor Works: Sprague–Grundy");
/* Translators: a title in the course. */
N_("What makes a heap a heap?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("From a Nim heap of 3 you can move to 0, 1 or 2, but never to 3.\n\nSo 3 is the **mex** of 0, 1, 2: the smallest number, from 0 up, that is missing.\n\nWhat is the mex of 0, 1, 3? And of 1, 2?\n\n---\n\nThe mex of 0, 1, 3 is **2**. The mex of 1, 2 is **0**.\n\nGive any position a **Grundy value**: the mex of the values one move away.\n\nWith no move, the value is 0.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Mex is short for minimum excluded. Make up more sets until everyone is quick at it.");
/* Translators: a title in the course. */
N_("A value for each run");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("**g(n)** is the Grundy value of a run of n pluses. Runs of 0 and 1 have no move, so their value is 0.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Runs of 2 and 3 can only move to a position with no move, so their value is the mex of 0.");
/* Translators: a title in the course. */
N_("A flip leaves two runs");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Flip the middle of four pluses, and a run remains on each side: runs of **1 and 1**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what an outer pair leaves.");
/* Translators: a title in the course. */
N_("One run may be empty");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Flip an end, and one side has no pluses: runs of **0 and 2**. We know the value of each run. What is the value of two together?");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Collect guesses. Adding will not do, as two equal runs cancel out.");
/* Translators: a title in the course. */
N_("Why xor works");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Because of the mex, a run of value g can move to **every smaller value**, and **never to g**. Just like a Nim heap of g.\n\nSo xor the values of the runs. If they are balanced, every move spoils that. If not, Nim’s winning move is there to balance them.\n\n---\n\nA run may also move to a **larger** value. That spoils the balance too, and the opponent just moves it back.\n\nIn the same way, two runs can reach every smaller xor, and never their own: from the values 2 and 1, whose xor is 3, one move can give 0, 1 or 2.\n\nSo **the value of two runs is the xor of their values**.\n\nRuns of 2 and 3 have 1 xor 1 = 0: lost, as we saw.\n\n---\n\nThe **Sprague–Grundy theorem** says that a game acts like a Nim heap whenever both players have the same moves, play must end, and whoever cannot move loses.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("These are the two steps of the proof for Nim. Ask where each half of the mex is used.");
/* Translators: a title in the course. */
N_("The value of four pluses");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("`--++` has runs of 0 and 2, and `+--+` has runs of 1 and 1. Xor each pair’s values, then take the mex.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The moves lead to 1 and 0, so g(4) = 2.");
/* Translators: a title in the course. */
N_("Longer runs");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Every move from 5 pluses leads to the value 1, so g(5) = 0. The value 0 means lost, as the xor 0 does in Nim.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Before the last click, ask for the mex. The moves lead to 2, 1 and 0, so g(6) = 3.");
/* Translators: a title in the course. */
N_("Runs are heaps in disguise");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Runs of 6 and 4 act like heaps of 3 and 2. Since 3 xor 2 = 1, Player 1 wins.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask for a winning move: turn the 3 into a 2, by flipping an end of the longer run.");
/* Translators: a title in the course. */
N_("Why thirteen is won");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Our flip on 13 pluses left runs of 3 and 8. Going on with the table gives both the value 1, so they are balanced, like two equal heaps.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The runs differ in length, so copying would not have found this.");
/* Translators: a title in the course. */
N_("Your turn");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("From g(0) to g(5), the values are 0, 0, 1, 1, 2, 0. Leave a xor of 0 after each move.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The runs are worth 1, 2 and 0. Flip an end of the run of 4, which leaves it worth 1.");
/* Translators: a title in the course. */
N_("A million pluses");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Searching 20 pluses took 180,022 calls. The table of g needs just one cell for each length.\n\nBetter still, from 53 pluses on its values repeat with a period of 34. Unlike our guess about 13, this pattern is **proved**.\n\nSo we can look up g(1,000,000) = 2, and Player 1 wins.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The proof: once the pattern has held for long enough, each new value is the mex of the same numbers as before.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- With points: a move is worth its gain minus the opponent’s lead.\n- Without points: split the game, take the mex in each part, and xor.\n\n**Try it:** in Nim, allow only 1 to 3 counters a move. Find g(n). Who wins on heaps of 5, 6, 7?\n\n---\n\n**Answer:** g(n) is the remainder of n divided by 4. The heaps act like 1, 2 and 3, which are balanced, so Player 2 wins.\n\n**Next:** change the rules, guess who wins, and check your guess with Stoneflip, the app that these slides come from.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("End by taking a rule from the class, and solving that game together.");
/* Translators: a title in the course. */
N_("The Stone Game");
/* Translators: a title in the course. */
N_("Two players, one row of stones");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Players take turns. A move takes **one, two or three** stones from the front, which is the left end. Nobody may pass.\nYou score the large number on each stone, and the higher total wins. The small numbers only name the places.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Player 1 always starts. Ask how many different first moves there are: three.");
/* Translators: a title in the course. */
N_("One game");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Player 1, in blue, took the 4. Player 2, in orange, took the next three stones. That left the 3, so Player 1 lost 7 to 9.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Point at each move in turn. Ask whether Player 1 could have done better: not against a careful opponent.");
/* Translators: a title in the course. */
N_("Only the lead matters");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Your **lead** is your total minus your opponent’s.\n\nAfter 7 to 9, Player 1’s lead is −2 and Player 2’s is +2. One player’s gain is the other’s loss.\n\nIn **perfect play**, both make their own final lead as large as they can, and neither ever slips. A move is **worth** the lead that it then brings.\n\n---\n\nWe can also count a lead **on the remaining stones** alone.\n\nOn 4, 1, 2, 6, 3, Player 1 took the 4. On the remaining stones, Player 2 got 9 and Player 1 got 3: a lead of 6 for Player 2.\n\nSo taking the 4 was worth 4 − 6 = −2.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The whole course asks one question: who wins with perfect play, and by how much?");
/* Translators: a title in the course. */
N_("Can Player 1 get the 7?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Try each of the three first moves in your head.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Take a show of hands. Every first move leaves the 7 within reach, so Player 1 can only keep the loss small.");
/* Translators: a title in the course. */
N_("A stone can cost you");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("A negative stone lowers the total of whoever takes it.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Someone will take all three to get the 4. Ask who must take the −6 if Player 1 stops short.");
/* Translators: a title in the course. */
N_("Your turn");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("You are Player 1, and the computer plays perfectly. Make your moves on the board. You can win by 6.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Let the class vote on each move. Only taking two stones wins.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- A move scores stones, and leaves the rest to the opponent.\n- With perfect play, the row alone decides the final lead.\n\n**Try it:** change one stone of 1, 2, 3, 7 so that Player 1 wins.\n\n---\n\n**Answer:** on 1, 2, 3, 5, for example, taking three stones wins by 1.\n\n**Next:** why not just grab the most points?");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Collect a few answers before you click.");
/* Translators: a title in the course. */
N_("A Second Coordinate");
/* Translators: a title in the course. */
N_("One number is not enough");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Take one stone from either end again. What is left can now begin **and end** anywhere. Here it is the **stretch** from place 1 to place 2, so we need two numbers, or **coordinates**.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what we must know to go on from here. The scores so far do not change the best move.");
/* Translators: a title in the course. */
N_("A cell for each stretch");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("**dp[i][j]**, in row i and column j, is the lead on the stretch from i to j. For a single stone, that is its number.\n\n---\n\nYellow marks the cell being filled, and its stretch of stones. The dotted cells are still to come.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask why half of the table is empty, and where the whole row is: at the top right.");
/* Translators: a title in the course. */
N_("Short stretches first");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Taking the first stone leaves the stretch of the cell below. Taking the last leaves that of the cell to the left. Purple arrows come from both.\n\n---\n\nOn 4, 9, taking the 4 is worth 4 − 9 = −5. Taking the 9 is worth 9 − 4 = 5, which is better.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("It is the same subtraction as before. Only the name of the rest has changed.");
/* Translators: a title in the course. */
N_("The whole row");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Take the 4 or the 2, and subtract the cell of the stones that remain.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("The two moves are worth 4 − 8 and 2 − (−4). Greedy fails again.");
/* Translators: a title in the course. */
N_("Stone Game II: a growing limit");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("Take from the front again, but now **1 to 2 × M** stones, or “1–2M” for short.\n\nM starts at 1. It is the most stones that anyone has taken in one move.\n\nSo take two, and M becomes 2: your opponent may take up to four.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what M is after moves of 2, 3 and 1 stones. It is 3: it never shrinks.");
/* Translators: a title in the course. */
N_("Take one, or two?");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("M is 1. Think of what your opponent may take next.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Taking two lets the opponent take all the rest.");
/* Translators: a title in the course. */
N_("A cell for each place and M");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("The table is now **dp[i][M]**, filled from the end. The yellow cell is for the stones 1, 1, 8, when M is 1.\n\n---\n\nTake one, and M stays 1: 1 − dp[4][1] = 1 − 9 = −8.\nTake two, and M becomes 2: 2 − dp[5][2] = 2 − 8 = −6.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Before the last click, ask what changes if M is 2: all three stones are within reach.");
/* Translators: a title in the course. */
N_("The same stones, another answer");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("From place 3 on, the lead is −6 if M is 1, but 10 if M is 2. Cells that no game can reach stay empty.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Compare the two cells of row 3. A memo on i alone would mix them up.");
/* Translators: a title in the course. */
N_("What we know");
/* Translators: the words of a slide. Keep the Markdown and any code as they are. */
N_("- A table needs a coordinate for everything that changes what can happen next.\n- Fill it so that each cell reads only finished cells.\n\n**Try it:** take from the front, but never the same number of stones as the last move. What are the coordinates?\n\n---\n\n**Answer:** the place i, and the number of stones that the last move took.\n\n**Next:** how such programs go wrong.");
/* Translators: advice on a slide that only the lecturer sees. */
N_("Ask what a newcomer would need to be told to take over the game.");
