monun(1)

# NAME

monun - solve, explain and judge online-judge problems

# SYNOPSIS

*monun* _COMMAND_ [_OPTION_]... [_ARGUMENT_]...

# DESCRIPTION

monun solves and explains ten problems from Korean online judges, and finds the
smallest input that breaks your own program. It works offline, in English and
Korean.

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

## monun show PROBLEM

Print the statement, the formats, the limits and an example.

*--hint* _N_
	Print hint 1 (a nudge), 2 (the key idea) or 3 (the method and its
	complexity) instead.

*--example*
	Print the example's input alone.

*--solution*
	Print a short solution in C, and nothing else.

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

## monun gen PROBLEM

Print one input within the original limits. The same shape, seed and size give
the same input on every machine.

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

## monun validate PROBLEM [FILE]

Check an input as the original judge's test data: the exact layout and the
original limits. Print nothing if it is valid, and otherwise the first breach.

# EXIT STATUS

*0*
	Success.

*1*
	A finding: *judge* rejected the program, or *validate* the input.

*2*
	Bad usage, malformed input, or a missing file or compiler.

*3*
	A system failure, such as no memory or a full disk.

# ENVIRONMENT

*LANG*, *LC_MESSAGES*, *LC_ALL*, *LANGUAGE*
	*LANG=ko_KR.UTF-8* chooses Korean, even where that locale is not generated.

*COLUMNS*, *LINES*
	The size to fit when the output is not a terminal.

*MONUN_KERNEL*
	*portable*, *avx2* or *avx512* forces an instruction set. All give the same
	answers.

# EXAMPLES

Read a problem, then ask for a nudge:

	monun show flood++
monun show flood --hint 1

Find the longest shortest walk on a robot's map:

	monun solve treasure warehouse.yaml

# SEE ALSO

The full manual is in _share/doc/monun_ under the installation prefix.
