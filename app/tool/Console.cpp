#include "app/tool/Console.h"

#include "core/base/Error.h"

#include <QFile>
#include <QProcess>

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace raptor::tool {
namespace {

constexpr int standardError = 2;

void printDiagnostic(std::string_view label, std::string_view message) {
    std::string line = std::string("raptor-tool: ").append(label).append(message);
    std::ranges::replace_if(line, [](unsigned char character) { return character < ' '; }, ' ');
    std::cerr << line + '\n';
}

} // namespace

std::ostream& Console::out() {
    return std::cout;
}

void Console::printLine(std::string_view line) {
    out() << line << '\n';
}

void Console::printLines(std::span<const std::string> lines) {
    for (const std::string& line : lines) {
        printLine(line);
    }
}

void Console::note(std::span<const std::string> texts, std::string_view place) {
    for (const std::string& text : texts) {
        note(place.empty() ? text : std::string(place).append(": ").append(text));
    }
}

void Console::markDone() {
    isDone_ = true;
#ifndef _WIN32
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

void Console::flush() {
    if (!out().flush()) {
        throw Error("standard output", "it cannot be written");
    }
}

void Console::finish() {
    if (!isDone_) {
        flush();
    } else if (!out().flush()) {
        note("standard output: it cannot be written, but the command has done its work");
    }
    for (const std::string& text : notes_) {
        printDiagnostic("note: ", text);
    }
}

void Console::fail(std::string_view message) {
    printDiagnostic("", message);
}

std::string firstOf(std::span<const std::string> lines) {
    const std::size_t more = lines.size() - 1;
    return more == 0 ? lines.front() : fmt::format("{}, and {} more on standard output", lines.front(), more);
}

MutedStandardError::MutedStandardError() {
    if (QFile sink(QProcess::nullDevice()); sink.open(QIODevice::WriteOnly)) {
        saved_ = dup(standardError);
        if (saved_ >= 0) {
            dup2(sink.handle(), standardError);
        }
    }
}

MutedStandardError::~MutedStandardError() {
    if (saved_ >= 0) {
        dup2(saved_, standardError);
        close(saved_);
    }
}

} // namespace raptor::tool
