// A bot that plays the first legal square, and never flushes.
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
