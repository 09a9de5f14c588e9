#pragma once

#include "core/base/Utf8Console.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace raptor::tool {

/// The tool's two streams. Notes wait for the end, because a failure must leave a single line on standard error.
class Console {
public:
    /// Standard output, with the same bytes on every system.
    std::ostream& out();
    void printLine(std::string_view line);
    void printLines(std::span<const std::string> lines);

    void note(std::string text) { notes_.push_back(std::move(text)); }
    /// Each with `place` in front, if there is one.
    void note(std::span<const std::string> texts, std::string_view place = {});

    /// Call it once the command has written its files. Exit code 2 says that nothing has changed, so from then on a
    /// failing standard output is only a note.
    void markDone();
    /// Throws if standard output could not be written.
    void flush();
    /// Flushes, and prints the notes.
    void finish();
    void fail(std::string_view message);

private:
    Utf8Console encoding_;
    std::vector<std::string> notes_;
    bool isDone_ = false;
};

/// A list, not empty, that went to standard output, cut down for the one line of a failure.
std::string firstOf(std::span<const std::string> lines);

/// Discards standard error while it lives. libpng prints there by itself about a damaged file, and Qt cannot stop it.
class MutedStandardError {
public:
    MutedStandardError();
    ~MutedStandardError();
    MutedStandardError(const MutedStandardError&) = delete;
    MutedStandardError& operator=(const MutedStandardError&) = delete;

private:
    int saved_ = -1;
};

} // namespace raptor::tool
