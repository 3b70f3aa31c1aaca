#!/usr/bin/env bats
# Measuring programs, and ending them.
# shellcheck disable=SC2016 # the shell programs expand their own variables
load judge.bash

@test "a program that spins is stopped by its CPU time" {
    judged_once TLE --time-limit 0.1 -- sh -c 'trap "" XCPU TERM; while :; do :; done'
    holds '.time_seconds > 0.1 and .time_seconds < 1 and .time_limit_seconds == 0.1'
}

@test "a program that sleeps is stopped by the clock, and a shorter sleep is no CPU time" {
    run -1 monun judge decreasing --time-limit 0.05 --shrink-time 0 -- sleep 100
    contains "$output" "TLE: "
    contains "$output" "stopped after 1.1 s by the clock"
    judged_once AC --time-limit 0.2 -- sh -c 'sleep 0.3; echo 7'
}

@test "a timeout counts only when a second run confirms it" {
    judged_once AC --time-limit 0.1 -- sh -c 'mkdir once && while :; do :; done; echo 7'
    holds '.time_seconds < 0.1 and (.notes[0] | contains("ran out of time once"))'
}

@test "a program that hangs on every other run is not excused" {
    cc -O2 -o right "$ROOT/examples/solutions/decreasing.c"
    judged TLE decreasing --time-limit 0.1 -j 1 -- \
        sh -c 'rmdir turn && exec ./right; mkdir turn; while :; do :; done'
    holds '.flaky'
}

@test "a program that eats memory is stopped, and so is one whose child does" {
    c_program eat.c 'for (int i = 0; i < 1024; i++) {
        char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); } pause();'
    cc -w -o eat eat.c
    judged_once MLE --memory-limit 16 eat
    holds '.memory_bytes > 16 * 1048576 and .memory_bytes < 1000 * 1048576'
    judged_once MLE --memory-limit 16 -- sh -c './eat; echo 7'
}

@test "memory is what the program touches: not what it reserves, nor monun's own size" {
    c_program use.c 'char *volatile block = malloc(1 << 30); memset(block, 1, MB << 20); puts("7");'
    cc -w -DMB=0 -o little use.c
    cc -w -DMB=20 -o more use.c
    judged_once AC --memory-limit 4 little
    judged_once AC --memory-limit 32 more
    holds '.memory_bytes > 20 * 1048576 and .memory_bytes < 24 * 1048576'
    judged_once MLE --memory-limit 19 more
}

@test "the stack may grow to the memory limit, and no further" {
    cat >deep.c <<'END'
#include <stdio.h>
int dive(int left) { volatile char frame[1000]; frame[0] = 0; return left ? dive(left - 1) + frame[0] : 7; }
int main(void) { printf("%d\n", dive(40000)); }
END
    judged_once AC --memory-limit 64 deep.c
    run -1 monun judge decreasing --case seven.in --memory-limit 16 deep.c
    contains "$output" "MLE: "
    contains "$output" "Its stack filled the memory"
    contains "$output" "deep.c:2: stack-overflow"
}

@test "endless output is cut off" {
    judged_once OLE --time-limit 20 -- yes
    holds '.counterexample | .actual_truncated and (.actual | startswith("y\ny\n"))'
}

@test "a program may open /dev/stdin, ask its size, or never read it" {
    judged_once AC -- cat /dev/stdin
    judged_once AC -- sh -c 'test "$(stat -Lc %s /dev/stdin)" = 2 && cat'
    judged_once AC -- sh -c 'exec <&-; echo 7 >/dev/stdout'
}

@test "signals have their usual effect, and a program that signals its group hits only itself" {
    judged_once RE -- sh -c 'kill -PIPE $$; echo 7'
    holds '.counterexample.signal == 13'
    judged_once RE -- sh -c 'kill -TERM 0; echo 7'
    holds '.counterexample.signal == 15'
    judged_once OLE -- sh -c 'kill -XFSZ $$; echo 7'
}

@test "the verdict is the main process's, and its children end with it" {
    judged_once AC -- sh -c 'sleep 100 & echo $! >>ids; setsid sleep 100 & echo $! >>ids; echo 7'
    all_gone ids
}

# Starts a judging whose programs hang, each with a child in a session of its own.
start_hanging() {
    env --default-signal=INT monun judge kth --time-limit 50 -j 2 -- \
        sh -c 'setsid sleep 100 & printf "%s\n" $! $$ $PPID >>ids; exec sleep 100' 3>&- &
    judging=$!
    eventually test -s ids
}

@test "no process or file survives Ctrl-C, SIGTERM or SIGHUP" {
    for signal in INT TERM HUP; do
        rm -f ids
        start_hanging
        kill -"$signal" "$judging"
        ended=0
        wait "$judging" || ended=$?
        [ "$ended" -eq $((128 + $(kill -l "$signal"))) ]
        all_gone ids
        [ -z "$(ls -A scratch)" ]
    done
}

@test "the programs end even when monun is killed outright" {
    start_hanging
    kill -KILL "$judging"
    wait "$judging" || true
    head -2 ids >programs
    eventually all_gone programs
    rm -r scratch/monun-*
}

@test "Ctrl-C while compiling ends the compiler and removes its files" {
    printf '#!/bin/sh\ntouch "$TMPDIR/half.o"; echo $$ >ids; exec sleep 100\n' >slow-cc
    chmod +x slow-cc
    touch my.c
    CC=./slow-cc env --default-signal=INT monun judge kth my.c 3>&- &
    eventually test -s ids
    kill -INT $!
    wait $! || true
    all_gone ids
}

@test "a closed pipe leaves nothing behind, and the status stands" {
    run -1 bash -c 'set -o pipefail; monun judge decreasing -- echo x | true'
    [ -z "$output" ]
}

@test "pages that processes share count once, and their own pages add up" {
    c_program forks.c 'char *volatile held = malloc(40 << 20); memset(held, 1, 40 << 20);
        if (!START()) { memset(held, 2, WRITTEN << 20); usleep(300000); _exit(0); }
        usleep(300000); puts("7");'
    cc -w -DSTART=fork -DWRITTEN=0 -o shares forks.c
    cc -w -DSTART=fork -DWRITTEN=40 -o copies forks.c
    judged_once AC --memory-limit 64 shares
    holds '.memory_bytes > 40 * 1048576'
    judged_once MLE --memory-limit 64 copies
}

@test "memory is watched after the main thread has ended" {
    cat >thread.c <<'END'
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
void *grow(void *unused) {
    for (int i = 0; i < 400; i++) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); usleep(1000); }
    return unused;
}
int main(void) { pthread_t other; pthread_create(&other, 0, grow, 0); pthread_exit(0); }
END
    judged_once MLE --memory-limit 32 thread.c
    holds '.memory_bytes < 300 * 1048576'
}
