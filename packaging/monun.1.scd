monun(1)

# NAME

monun - solve, explain and judge online-judge problems

# SYNOPSIS

*monun* _COMMAND_ [_OPTION_]... [_ARGUMENT_]...

# DESCRIPTION

monun solves and explains ten problems from Korean online judges, and finds the
smallest input that breaks your own program, for these or any other problem. It
works offline, in English and Korean.

_PROBLEM_ is a name, a Korean title, or an origin such as *boj:1262*. The names
are *diamond*, *spiral*, *triangle*, *kth*, *decreasing*, *lineup*, *walls*,
*flood*, *cheese* and *treasure*. With no _FILE_, or with *-*, input comes from
standard input.

These options work with every command:

*--lang* ko|en
	The language of messages. Judge output and JSON keys never change with it.

*-h*, *--help*
	Show the options, with examples.

*monun --version* prints the version.

# COMMANDS

## monun list

Print each problem's name, origin and Korean title, and what it asks.

*--json*
	Print the list as JSON.

## monun show PROBLEM

Print the statement, the formats, the limits and an example.

*--hint* _N_
	Print hint 1 (a nudge), 2 (the key idea) or 3 (the method and its
	complexity) instead.

*--example*
	Print the example's input alone.

*--solution*
	Print a short solution in C, and nothing else.

*--json*
	Print all of these as JSON, the hints and the solution too.

## monun solve PROBLEM [FILE]

Print the judge's output for an input, which may go far past the original
limits. The grid problems also read maps, told by their content: Moving AI, ROS
occupancy YAML, PNG, PGM, PBM, PPM and bare text. Rows and columns count from 0
at the top left.

*--any-size*
	For triangle, lift the ceiling on N from 100 to 10^18.

*--columns* _M_
	For kth, make the table N by _M_.

*--base* _B_
	For decreasing, count in base _B_, from 2 to 36.

*--from* _R_,_C_, *--to* _R_,_C_
	For walls and flood, the cells where the route starts and ends.

*--source* _R_,_C_
	For flood, a cell that starts with water. It may be repeated.

*--open* _SYMBOLS_
	Read a block of text with no header, in which these symbols are open.

*--threshold* _GREY_
	In a picture, the darkest grey that is open, from 0 to 255. The default is
	128, or what a ROS map's own file says.

*--invert*
	Make dark pixels the open ones, or close the symbols that *--open* lists.

## monun explain PROBLEM [FILE]

Show the answer with a picture and a short proof. Large input is scaled to fit,
and a grid of more than 2^29 cells is refused, unless only *--json* is asked
for. With no water, flood draws the plain shortest route.

It takes the input and options of *solve*, and these:

*-o*, *--output* _FILE_
	Save the picture as .svg, .png or .html. The page plays every step and works
	offline. It may be repeated.

*--play*
	Animate the steps in the terminal.

*--json*
	Print the answer and its witness as JSON.

*--size* _WxH_
	The most room for the cells: pixels with *-o*, and otherwise characters.

*--color* auto|always|never
	Whether to use colour.

## monun judge PROBLEM SOURCE

Build a program in C, C++, Python, Java, JavaScript or Rust, and run it on many
cases within the problem's limits. The first input that fails is made as small
as possible, and a common mistake is named. The verdict is AC, WA, PE, TLE, MLE,
OLE, RE or CE.

In place of _SOURCE_, *--* _COMMAND_... runs anything else. In place of
_PROBLEM_, give a folder or zip that holds inputs and their answers, an
_input.spec_, a testcase-ac problem, or an ICPC or Polygon package. A CPH .prob
file or Competitive Companion JSON serves too. Or give *--reference* with
*--sample*, *--statement*, *--spec* or *--generator*.

From samples or a statement, monun guesses a spec (see *SPECS*). The report then
shows the guess, since an input made from it may break a rule of the problem.
With no reference, a search still finds crashes and time-outs, and a checker
still judges.

This limits a program's time and memory, but it is not a sandbox. The program,
and any in a problem's folder, run with your rights.

A fault of the machine's, such as a broken compiler or a low hard *ulimit*, gives
no verdict but status 2. So does an output that would replace a file that the
command reads or runs.

*--quick*, *--thorough*
	Run fewer cases, or many more.

*--case* _FILE_
	Judge this one input. *-* is standard input.

*--suggest*
	Search for a small edit that mends the program, for about a minute at most.
	The source file is never changed.

*--time-limit* _SECONDS_, *--memory-limit* _MB_
	The CPU time and memory for a case, with no language allowance on top.

*--pypy*
	Run Python with PyPy.

*--cold*
	Start Python, Java and Node afresh for every case. Otherwise most short cases
	run in a runtime that has already started, and only failures, samples, and the
	slowest and largest cases get a process of their own.

*--shrink-time* _SECONDS_
	The time for shrinking and diagnosis, in place of their number of runs.
	0 turns them off. Under a long time limit, the run that confirms a shrunk
	endless loop may come on top.

*-j*, *--jobs* _N_
	How many cases run at once. The default is one for each core.

*--save* _DIR_
	Keep the failing input and both outputs in this folder.

*--report* _FILE_.html
	Also save the verdict as a page.

*--json*
	Print the verdict as one JSON object.

*--color* auto|always|never
	Whether to use colour.

These describe the input of any other problem:

*--sample* _PATH_
	A sample input, a folder or zip of tests, or a .prob file, to guess the spec
	from. It may be repeated.

*--statement* _FILE_
	The problem as text, Markdown or a saved page, in Korean or English. monun
	takes its samples, its bounds, and its time and memory limits.

*--spec* _TEXT_, *--spec-file* _FILE_
	The spec itself, which makes the inputs and validates them. Nothing is
	guessed then.

These name its programs. Each _FILE_ is a source file or an executable.

*--reference* _FILE_
	A program that is known to be right, however slow. An input of monun's
	making on which it crashes is dropped.

*--second-opinion* _FILE_
	Another right program. An input on which it differs from the reference is
	dropped. It may be repeated.

*--generator* _FILE_
	A program that prints an input for the seed in its first argument. It may be
	repeated.

*--validator* _FILE_
	A program that exits with status 0 on valid inputs only.

*--checker* _FILE_
	A testlib checker, where several outputs are right.

*--tolerance* _ERROR_
	Let real numbers differ by this absolute or relative error.

*--include* _DIR_
	Where those programs find testlib.h. It may be repeated.

*--helper-time* _SECONDS_
	The time for each run of those programs. The default is 10.

## monun grade PROBLEM PATH...

Judge many programs on the same cases, and show a row for each: its verdict, the
cases that it passed, its worst time and memory, and the cause. _PROBLEM_ is
anything that *judge* takes. A _PATH_ is a program, or a folder or zip of
programs, with or without a subfolder for each student. A program that cannot be
judged gets a row that says why. The status is 0 when all are accepted, and 1
otherwise.

With an ICPC package and no _PATH_, each program under _submissions/_ must earn
the verdict that its folder declares.

This is not a sandbox: every program runs with your rights.

It takes the options of *judge*, but for *--case*, *--suggest* and *--save*.
Here *--report* saves the class table, the mistakes that several share, and each
smallest failing input.

*--time-outs* _N_
	Stop a program after this many cases past the time, memory or output limit.
	The rest count as failed. The default is 10.

*--csv* _FILE_
	Also save the table for a spreadsheet.

## monun gen PROBLEM

Print one input within the original limits. The same shape, seed and size give
the same input on every machine. In place of _PROBLEM_, give a spec, or a folder
that holds an _input.spec_.

*--seed* _S_
	Choose among the inputs. The default is 1.

*--shape* _NAME_, *--list-shapes*
	The kind of input, and the list of the problem's kinds.

*--size* _N_
	The first number, or both sides of a grid. Otherwise the seed draws it.

*--suite* _DIR_
	Write the cases of *monun judge* into _DIR_, as .in and .ans files.

*--quick*, *--thorough*
	With *--suite*, write the small or the large suite.

*--force*
	With *--suite*, replace files that exist.

*--spec* _TEXT_, *--spec-file* _FILE_
	The spec to make inputs from.

*--reference* _FILE_
	With a spec and *--suite*, the program that gives the answers. Without one,
	only the .in files are written.

*--validator* _FILE_
	With a spec, keep only the inputs on which this program exits with status 0.

*--include* _DIR_, *--helper-time* _SECONDS_
	As for *monun judge*.

## monun validate PROBLEM [FILE]

Check an input as the original judge's test data: the exact layout and the
original limits. Print nothing if it is valid, and otherwise the first breach.
In place of _PROBLEM_, give a spec, or a folder that holds an _input.spec_.

*--spec* _TEXT_, *--spec-file* _FILE_
	The spec to check against.

## monun spec PROBLEM

Print a built-in problem's spec. With these options in place of _PROBLEM_, print
a guess, with a comment on where each bound came from. Correct it, and pass it
back with *--spec-file*.

*--sample* _PATH_
	A sample input, or a folder of tests. It may be repeated.

*--statement* _FILE_
	The problem as text, Markdown or a saved page.

# SPECS

A spec says what an input looks like, line by line. A line break or *;* ends a
line, and *#* starts a comment. This one is a count, a list of that many numbers,
and the edges of a tree:

```
N:2..100000
A[N]:-10^9..10^9
N-1 times: u:1..N v:1..N
where tree(u, v)
```

_specs.md_ in the full manual has the whole language.

# EXIT STATUS

*0*
	Success.

*1*
	A finding: *judge* or *grade* rejected a program, or *validate* the input.

*2*
	Bad usage, malformed input, or a missing file or compiler.

*3*
	A system failure, such as no memory or a full disk.

# ENVIRONMENT

*LANG*, *LC_MESSAGES*, *LC_ALL*, *LANGUAGE*
	*LANG=ko_KR.UTF-8* chooses Korean, even where that locale is not generated.

*COLUMNS*, *LINES*
	The size to fit when the output is not a terminal.

*NO_COLOR*, *COLORTERM*
	Any value of the first turns colour off, unless *--color always* is given.
	*truecolor* or *24bit* in the second allows full colour.

*CC*, *CXX*
	The compilers that *judge* uses for C and C++.

*TMPDIR*
	Where *judge* builds and runs programs, in a folder that it then removes.

*XDG_CACHE_HOME*
	*judge* keeps compiled references, generators, validators and checkers in
	_monun/helpers_ there, or under _~/.cache_, and precompiled C++ headers in
	_monun/headers_. They are safe to delete.

*MONUN_KERNEL*
	*portable*, *avx2* or *avx512* forces an instruction set. All give the same
	answers.

# EXAMPLES

Read a problem, then ask for a nudge:

	monun show flood++
monun show flood --hint 1

Find an input that breaks your program, and keep it:

	monun judge flood my.py --save failed

Draw the longest shortest walk on a robot's map:

	monun explain treasure warehouse.yaml -o warehouse.png

Judge a program for any other problem:

	monun judge --reference blog.cpp --statement problem.html my.py++
monun judge --reference slow.py --generator gen.py my.cpp

Grade a class, for a spreadsheet and as a page:

	monun grade tests.zip class.zip --csv marks.csv --report class.html

Guess a spec, and once it is corrected, write a test set from it:

	monun spec --sample sample.txt > input.spec++
monun gen --spec-file input.spec --reference right.cpp --suite tests

# SEE ALSO

The full manual is in _share/doc/monun_ under the installation prefix.
