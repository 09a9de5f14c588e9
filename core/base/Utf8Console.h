#pragma once

namespace raptor {

/// While it lives, a Windows console shows our text as UTF-8. Standard output also stops turning LF into CRLF there, so
/// that it has the same bytes on every system. Other systems need neither.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    unsigned shellCodePage_;
};

} // namespace raptor
