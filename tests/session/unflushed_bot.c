// This bot plays the first legal square, and never flushes its output.
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[4096];
    while (fgets(line, sizeof line, stdin)) {
        strtok(line, " ");
        strtok(NULL, " ");
        puts(strtok(NULL, " ,"));
    }
    return 0;
}
