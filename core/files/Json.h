#pragma once

#include "core/base/Bytes.h"
#include "core/base/Field.h"

#include <QJsonValue>

#include <string>
#include <string_view>

namespace raptor {

/// A value in a JSON document that knows its path, so that every error names the place: "sprites[3].x: ...".
class JsonNode {
public:
    /// Takes any encoding that decodeText() does. A syntax error names the line.
    static JsonNode parse(ByteView file);

    bool has(std::string_view key) const;
    /// These throw if the value is of another type, or the key is missing.
    JsonNode operator[](std::string_view key) const;
    JsonNode at(int index) const;
    int arraySize(int least, int most) const;
    /// Takes 3.0 for 3.
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    int number(ValueRange range = {}) const { return static_cast<int>(integer(range.min, range.max)); }
    QString text() const;
    /// What `read` makes of each entry of an array.
    template <typename Read>
    auto list(int most, const Read& read) const {
        std::vector<decltype(read(*this))> entries;
        for (int index = 0, size = arraySize(0, most); index < size; ++index) {
            entries.push_back(read(at(index)));
        }
        return entries;
    }

    const QJsonValue& value() const { return value_; }
    [[noreturn]] void fail(const std::string& cause) const;

private:
    JsonNode(QJsonValue value, std::string path) : value_(std::move(value)), path_(std::move(path)) {}

    QJsonValue value_;
    std::string path_;
};

/// Writes indented JSON with the keys in the order given, which QJsonObject cannot do.
class JsonWriter {
public:
    explicit JsonWriter(int indent = 1) : indent_(indent) {}

    /// Names the next value: `json.key("rows").number(150)`.
    JsonWriter& key(std::string_view name);
    void number(std::int64_t value);
    /// Rounded to four places. It must be finite.
    void decimal(double value);
    void boolean(bool value);
    void text(std::string_view utf8);
    void beginObject() { begin('{', '}'); }
    void beginArray() { begin('[', ']'); }
    /// Closes the innermost object or array.
    void end();

    /// UTF-8, with no final line end.
    const std::string& result() const { return out_; }

private:
    void begin(char opener, char closer);
    void beginValue();
    void newLine();

    int indent_;
    std::string out_;
    std::string closers_;
    bool isFirst_ = true;
    bool followsKey_ = false;
};

} // namespace raptor
