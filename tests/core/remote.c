// Serves the core over standard input and output, so that a build for another processor can be
// driven from the tests. remote.py has the protocol, and lists the functions in CALLS.
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ARGUMENTS = 8 };

static int read_int(void) {
    int value = 0;
    if (fread(&value, sizeof value, 1, stdin) != 1) {
        exit(0);
    }
    return value;
}

static void send(const void *bytes, size_t size) {
    if (fwrite(bytes, size, 1, stdout) != 1 || fflush(stdout)) {
        exit(1);
    }
}

int main(void) {
    for (;;) {
        void *m[MOST_ARGUMENTS] = {0};
        int i[MOST_ARGUMENTS] = {0};
        const int function = read_int();
        const int count = read_int();
        for (int n = 0; n < count; n++) {
            const int is_memory = read_int();
            i[n] = read_int();
            m[n] = is_memory ? malloc((size_t)i[n]) : NULL;
            if (m[n] && fread(m[n], (size_t)i[n], 1, stdin) != 1) {
                exit(1);
            }
        }
        int result = 0;
        switch (function) { CALLS }
        send(&result, sizeof result);
        for (int n = 0; n < count; n++) {
            if (m[n]) {
                send(m[n], (size_t)i[n]);
            }
            free(m[n]);
        }
    }
}
