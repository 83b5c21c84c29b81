#if CATCH_MAJOR >= 3
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include <clocale>
#include <csignal>

int main(int argc, char** argv) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // Character widths depend on the locale.
    std::signal(SIGPIPE, SIG_IGN);        // A program under test may exit before it reads.
    return Catch::Session().run(argc, argv);
}
