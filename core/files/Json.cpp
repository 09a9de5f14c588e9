#include "core/files/Json.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Stop.h"
#include "core/files/TextDecoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace raptor {
namespace {

std::string lineAt(const QByteArray& text, qsizetype offset) {
    return fmt::format("line {}", text.left(offset).count('\n') + 1);
}

void requireShallow(const QByteArray& text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype offset = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '"') {
            inString = !inString;
        } else if (inString) {
            offset += character == '\\' ? 1 : 0;
        } else if (character == ']' || character == '}') {
            --depth;
        } else if ((character == '[' || character == '{') && ++depth > limits::jsonDepth) {
            throw Error(lineAt(text, offset),
                        fmt::format("the JSON is nested deeper than the limit of {}", limits::jsonDepth));
        }
    }
}

/// A little of the line around a place. A file may be one line of megabytes.
QString textAround(const QByteArray& text, qsizetype offset) {
    constexpr qsizetype reach = 20;
    const qsizetype lineStart = offset == 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
    const qsizetype start = std::max(lineStart, offset - reach);
    return QString::fromUtf8(text.mid(start, 2 * reach).split('\n').front()).trimmed();
}

std::string syntaxCause(const QJsonParseError& error, const QString& near) {
    if (error.error == QJsonParseError::MissingObject) {
        return "a value is missing, or a comma comes before the closing bracket";
    }
    const std::string cause = error.errorString().toStdString();
    const bool hasComment = near.contains("//") || near.contains("/*") || near.startsWith('#');
    return near.isEmpty()
               ? cause
               : fmt::format("{} near {}{}", cause, quotedExcerpt(near), hasComment ? "; JSON has no comments" : "");
}

std::string describe(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::Bool: return value.toBool() ? "true" : "false";
    case QJsonValue::Double: return fmt::format("{}", value.toDouble());
    case QJsonValue::String: return "the text " + quotedExcerpt(value.toString());
    case QJsonValue::Array: return "an array";
    case QJsonValue::Object: return "an object";
    default: return "null";
    }
}

QLatin1String latin1(std::string_view key) {
    return {key.data(), std::ssize(key)};
}

} // namespace

JsonNode JsonNode::parse(ByteView file) {
    const QByteArray text = decodeText(file).toUtf8();
    if (text.trimmed().isEmpty()) {
        throw Error("the file is empty");
    }
    requireShallow(text);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype offset = std::clamp<qsizetype>(error.offset - 1, 0, text.size() - 1);
        throw Error(lineAt(text, offset), "not valid JSON: " + syntaxCause(error, textAround(text, offset)));
    }
    return {document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), ""};
}

bool JsonNode::has(std::string_view key) const {
    return value_.toObject().contains(latin1(key));
}

JsonNode JsonNode::operator[](std::string_view key) const {
    if (!value_.isObject()) {
        fail("expected an object, but found " + describe(value_));
    }
    QJsonValue member = value_[latin1(key)];
    if (member.isUndefined()) {
        fail(fmt::format("\"{}\" is missing", key));
    }
    return {std::move(member), fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

JsonNode JsonNode::at(int index) const {
    throwIfStopped();
    arraySize(index + 1, std::numeric_limits<int>::max());
    return {value_[index], fmt::format("{}[{}]", path_, index)};
}

int JsonNode::arraySize(int least, int most) const {
    if (!value_.isArray()) {
        fail("expected an array, but found " + describe(value_));
    }
    const qsizetype size = value_.toArray().size();
    if (size < least || size > most) {
        const std::string_view bound = least == most ? "" : size < least ? "at least " : "at most ";
        fail(fmt::format("expected {}{} entries, but found {}", bound, size < least ? least : most, size));
    }
    return static_cast<int>(size);
}

std::int64_t JsonNode::integer(std::int64_t least, std::int64_t most) const {
    const double number = value_.toDouble();
    if (!value_.isDouble() || number != std::floor(number)) {
        fail("expected a whole number, but found " + describe(value_));
    }
    if (number < static_cast<double>(least) || number > static_cast<double>(most)) {
        fail(fmt::format("{} is outside {}..{}", describe(value_), least, most));
    }
    return value_.toInteger();
}

QString JsonNode::text() const {
    if (!value_.isString()) {
        fail("expected text, but found " + describe(value_));
    }
    return value_.toString();
}

void JsonNode::fail(const std::string& cause) const {
    throw path_.empty() ? Error(cause) : Error(path_, cause);
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    out_ += ": ";
    followsKey_ = true;
    return *this;
}

void JsonWriter::number(std::int64_t value) {
    beginValue();
    out_ += std::to_string(value);
}

void JsonWriter::decimal(double value) {
    beginValue();
    out_ += fmt::format("{}", std::round(value * 10'000) / 10'000);
}

void JsonWriter::boolean(bool value) {
    beginValue();
    out_ += value ? "true" : "false";
}

void JsonWriter::text(std::string_view utf8) {
    beginValue();
    // Qt escapes text only inside a document, so it writes an array of one, and the brackets are dropped.
    const QJsonArray one{QString::fromUtf8(utf8.data(), std::ssize(utf8))};
    const QByteArray written = QJsonDocument(one).toJson(QJsonDocument::Compact);
    out_.append(written.begin() + 1, written.end() - 1);
}

void JsonWriter::end() {
    const char closer = closers_.back();
    closers_.pop_back();
    if (!std::exchange(isFirst_, false)) {
        newLine();
    }
    out_ += closer;
}

void JsonWriter::begin(char opener, char closer) {
    beginValue();
    out_ += opener;
    closers_ += closer;
    isFirst_ = true;
}

void JsonWriter::beginValue() {
    if (std::exchange(followsKey_, false) || closers_.empty()) {
        return;
    }
    if (!std::exchange(isFirst_, false)) {
        out_ += ',';
    }
    newLine();
}

void JsonWriter::newLine() {
    out_.append(1, '\n').append(closers_.size() * indent_, ' ');
}

} // namespace raptor
