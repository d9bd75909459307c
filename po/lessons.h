/* Written by build-aux/update-potfiles from data/lessons. */
/* clang-format off */
/* Translators: title in a built-in lesson. */
N_("Alpha-Beta Pruning");
/* Translators: title in a built-in lesson. */
N_("Must we look at everything?");
/* Translators: note in a built-in lesson. */
N_("Each turn takes one or two stones from the front. Find the best first move, and notice which branches you never needed.");
/* Translators: title in a built-in lesson. */
N_("A score to beat");
/* Translators: note in a built-in lesson. */
N_("Taking the 5 alone wins by 9. From now on, another move matters only if it can do better.");
/* Translators: title in a built-in lesson. */
N_("One good reply is enough");
/* Translators: note in a built-in lesson. */
N_("If Player 1 takes two stones, the first reply already holds the lead to 3. That is less than 9, so the other reply does not matter.");
/* Translators: title in a built-in lesson. */
N_("The cut");
/* Translators: note in a built-in lesson. */
N_("α is the lead that the player to move is sure of, and β is the most that the opponent will allow. Once α reaches β, the remaining moves are skipped.");
/* Translators: title in a built-in lesson. */
N_("A bound is not a value");
/* Translators: note in a built-in lesson. */
N_("After the cut, we only knew that taking two is worth at most 3. Its true value is −1, but the best move is the same.");
/* Translators: title in a built-in lesson. */
N_("How much does it save?");
/* Translators: note in a built-in lesson. */
N_("On these 12 stones, alpha-beta cuts 2,031 calls down to 937. A memo needs only 34, because in this game the same positions keep coming back.");
/* Translators: title in a built-in lesson. */
N_("Classic Mistakes");
/* Translators: title in a built-in lesson. */
N_("Using −1 for “not computed yet”");
/* Translators: note in a built-in lesson. */
N_("Here the real answer is −1, and on a row of zeros it is 0. A memo that uses either as its empty mark works such answers out again and again.");
/* Translators: title in a built-in lesson. */
N_("Letting a player pass");
/* Translators: note in a built-in lesson. */
N_("Scoring a move past the end as 0 lets a player take nothing, and reports a tie. Nobody may pass, so Player 2 wins by 2.");
/* Translators: title in a built-in lesson. */
N_("A minus infinity that is too close");
/* Translators: note in a built-in lesson. */
N_("Start the best value at −10,000, and no move on the last stone ever beats it. The program then picks Player 2, but Player 1 wins by 5,000.");
/* Translators: title in a built-in lesson. */
N_("Adding in 32 bits");
/* Translators: note in a built-in lesson. */
N_("Each stone fits in 32 bits, but the winning lead of 4,000,000,001 does not. Add in 64 bits.");
/* Translators: title in a built-in lesson. */
N_("Recursing as deep as the row");
/* Translators: note in a built-in lesson. */
N_("Even with a memo, 6 stones put 7 calls on the stack. A very long row overflows it, while a table needs no stack at all.");
/* Translators: title in a built-in lesson. */
N_("Taking the larger end");
/* Translators: note in a built-in lesson. */
N_("Taking the 3 loses by 1, and taking the 2 wins by 1. A move also decides what the opponent can reach.");
/* Translators: title in a built-in lesson. */
N_("Trusting a pattern");
/* Translators: note in a built-in lesson. */
N_("Runs of 1, 5 and 9 pluses all lose, so it is tempting to say that every run of 4k + 1 does. But 13 pluses win.");
/* Translators: title in a built-in lesson. */
N_("Why Greedy Fails");
/* Translators: title in a built-in lesson. */
N_("Which end would you take?");
/* Translators: note in a built-in lesson. */
N_("Each turn takes one stone from either end, and the higher total wins. Would you start with the 3 or the 2?");
/* Translators: title in a built-in lesson. */
N_("The greedy game");
/* Translators: note in a built-in lesson. */
N_("Taking the 3 uncovers the 6. If both players always take the larger end, Player 1 loses 7 to 8.");
/* Translators: title in a built-in lesson. */
N_("The smaller stone wins");
/* Translators: note in a built-in lesson. */
N_("Taking the 2 leaves Player 2 only the 3 or the 0. Now Player 1 wins 8 to 7.");
/* Translators: title in a built-in lesson. */
N_("Who gets the 9?");
/* Translators: note in a built-in lesson. */
N_("Now each turn takes one, two or three stones from the front. How many should Player 1 take?");
/* Translators: title in a built-in lesson. */
N_("Count what you leave behind");
/* Translators: note in a built-in lesson. */
N_("Taking three scores most, but leaves the opponent a lead of 11. Taking two scores less, and wins by 8.");
/* Translators: title in a built-in lesson. */
N_("Your turn");
/* Translators: note in a built-in lesson. */
N_("Take one stone from either end. Player 1 can win by 6, but not by being greedy.");
/* Translators: title in a built-in lesson. */
N_("How to Win at Nim");
/* Translators: title in a built-in lesson. */
N_("Would you like to start?");
/* Translators: note in a built-in lesson. */
N_("Each turn takes any number of counters from one heap. Whoever takes the last counter wins.");
/* Translators: title in a built-in lesson. */
N_("Copy your opponent");
/* Translators: note in a built-in lesson. */
N_("With two equal heaps, Player 2 wins: whatever is taken from one heap, take as many from the other.");
/* Translators: title in a built-in lesson. */
N_("Three heaps can be balanced too");
/* Translators: note in a built-in lesson. */
N_("Split each heap into fours, twos and ones. Here each of those occurs twice, so Player 2 wins again.");
/* Translators: title in a built-in lesson. */
N_("The odd columns show the move");
/* Translators: note in a built-in lesson. */
N_("The xor marks the columns with an odd number of ones. Here it is 2, and taking 2 from the heap of 3 evens them all.");
/* Translators: title in a built-in lesson. */
N_("Your turn");
/* Translators: note in a built-in lesson. */
N_("Only one first move wins. Find it, and then balance the heaps after each reply.");
/* Translators: title in a built-in lesson. */
N_("Other games are Nim in disguise");
/* Translators: note in a built-in lesson. */
N_("If a move takes 1 to 3 counters, these heaps act like Nim heaps of 1, 2 and 3. Those are balanced, so Player 2 wins.");
/* Translators: title in a built-in lesson. */
N_("From Recursion to Memo to Table");
/* Translators: title in a built-in lesson. */
N_("Who wins?");
/* Translators: note in a built-in lesson. */
N_("Each turn takes one, two or three stones from the front, and the higher total wins. Can Player 1 get the 7?");
/* Translators: title in a built-in lesson. */
N_("Try every move");
/* Translators: note in a built-in lesson. */
N_("A move is worth what it takes, minus the lead that the opponent can force on the rest. That lead is the same question on fewer stones.");
/* Translators: title in a built-in lesson. */
N_("The same work, again and again");
/* Translators: note in a built-in lesson. */
N_("Player 2 wins by 1, but four stones took 15 calls. The lead on the last stone alone was worked out 4 times.");
/* Translators: title in a built-in lesson. */
N_("Remember each answer");
/* Translators: note in a built-in lesson. */
N_("A memo stores each answer, and looks it up the next time. The 15 calls shrink to 10.");
/* Translators: title in a built-in lesson. */
N_("Fill the table directly");
/* Translators: note in a built-in lesson. */
N_("The memo filled up from the last stone to the first. A loop can do the same with no calls at all.");
/* Translators: title in a built-in lesson. */
N_("Why it matters");
/* Translators: note in a built-in lesson. */
N_("On 20 stones, recursion makes 266,079 calls and the memo makes 58. The table just fills 21 cells.");
/* Translators: title in a built-in lesson. */
N_("From Search to Sprague–Grundy");
/* Translators: title in a built-in lesson. */
N_("Which pair would you flip?");
/* Translators: note in a built-in lesson. */
N_("Each turn flips two neighbouring pluses into minuses. Whoever cannot move loses.");
/* Translators: title in a built-in lesson. */
N_("Search for a winning move");
/* Translators: note in a built-in lesson. */
N_("A position is won if some move leaves the opponent lost. Here only the middle pair does.");
/* Translators: title in a built-in lesson. */
N_("Search does not scale");
/* Translators: note in a built-in lesson. */
N_("On 20 pluses the search makes 180,022 calls. Even a memo has to store 4,762 positions.");
/* Translators: title in a built-in lesson. */
N_("Each run is a game of its own");
/* Translators: note in a built-in lesson. */
N_("No move crosses a minus. With two equal runs, Player 2 wins by copying every move in the other run.");
/* Translators: title in a built-in lesson. */
N_("One number for each run");
/* Translators: note in a built-in lesson. */
N_("The value of a run is the mex: the smallest number from 0 up that no move leads to. From 6 pluses the moves lead to 2, 1 and 0, so g(6) = 3.");
/* Translators: title in a built-in lesson. */
N_("Combine the runs with xor");
/* Translators: note in a built-in lesson. */
N_("The player to move loses exactly when the xor of the values is 0. Here 3 xor 2 = 1, so Player 1 wins.");
/* Translators: title in a built-in lesson. */
N_("A million pluses");
/* Translators: note in a built-in lesson. */
N_("From 53 pluses on, the values repeat with period 34. So we can look up g(1,000,000) = 2, and Player 1 wins.");
