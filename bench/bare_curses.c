// This minimal ncurses program is the baseline for start-up time and memory. It is written in C, so
// that it does not load the C++ runtime.
#include <curses.h>
#include <locale.h>

int main(void) {
    setlocale(LC_ALL, "");
    initscr();
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    start_color();
    mvaddstr(1, 1, "X to move");
    int presses = 0;
    for (int key = getch(); key != 'q' && key != ERR; key = getch())
        mvprintw(2, 1, "%d", ++presses);
    endwin();
}
