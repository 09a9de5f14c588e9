#include "core/base/Utf8Console.h"

#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace raptor {
namespace {

constexpr unsigned utf8CodePage = 65001;

/// Gives the one that it replaces.
unsigned exchangeCodePage(unsigned codePage) {
#ifdef _WIN32
    const unsigned before = GetConsoleOutputCP();
    SetConsoleOutputCP(codePage);
    return before;
#else
    return codePage;
#endif
}

} // namespace

Utf8Console::Utf8Console() : shellCodePage_(exchangeCodePage(utf8CodePage)) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

Utf8Console::~Utf8Console() {
    // The console belongs to the shell, and outlives us.
    std::cout.flush();
    exchangeCodePage(shellCodePage_);
}

} // namespace raptor
