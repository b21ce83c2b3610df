#include "app/cli/console.h"

#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace befall::cli {

#ifdef _WIN32

Utf8Console::Utf8Console() : inputBefore_(GetConsoleCP()), outputBefore_(GetConsoleOutputCP()) {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (const int stream : {1, 2}) _setmode(stream, _O_BINARY);
}

Utf8Console::~Utf8Console() {
    std::cout.flush();
    SetConsoleCP(inputBefore_);
    SetConsoleOutputCP(outputBefore_);
}

// isatty takes NUL for a terminal here.
bool isAttended() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0 &&
           GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
}

#else

Utf8Console::Utf8Console() = default;
Utf8Console::~Utf8Console() { std::cout.flush(); }

bool isAttended() { return isatty(0) != 0 && isatty(1) != 0; }

#endif

} // namespace befall::cli
