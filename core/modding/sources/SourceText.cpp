#include "core/modding/sources/SourceText.h"

#include "core/base/Plural.h"
#include "core/files/Files.h"
#include "core/files/Json.h"
#include "core/files/StoredJson.h"
#include "core/files/TextDecoding.h"
#include "core/format/Text.h"
#include "core/merge/RecordFields.h"

#include <charconv>
#include <map>

namespace raptor {
namespace {

/// Each keyword, and how many words follow it.
using Keywords = std::map<std::string_view, ValueRange>;

struct SectionRule {
    int words = 0;
    Keywords lines;
};

constexpr ValueRange noWord{0, 0};
constexpr ValueRange oneWord{1, 1};
constexpr ValueRange twoWords{2, 2};

const Keywords& fileKeywords() {
    static const Keywords keywords{{"sprite", twoWords}, {"block", twoWords}, {"music", twoWords},
                                   {"sound", twoWords},  {"text", twoWords},  {"raw", twoWords}};
    return keywords;
}

Keywords joinedKeywords(Keywords keywords, const Keywords& more) {
    keywords.insert(more.begin(), more.end());
    return keywords;
}

const Keywords& contentKeywords() {
    static const Keywords keywords =
        joinedKeywords(fileKeywords(), {{"empty", oneWord}, {"level", {1, 2}}, {"copy", {6, 6}}});
    return keywords;
}

template <typename Record>
Keywords withFieldKeywords(Keywords keywords) {
    for (const RecordField<Record>& field : Records<Record>::fields()) {
        keywords[field.name] = field.array ? ValueRange{0, countOf(field.array->values(EnemyType()))} : oneWord;
    }
    return keywords;
}

const std::map<std::string_view, SectionRule>& sectionRules() {
    static const Keywords label{{"name", oneWord}, {"note", oneWord}};
    static const Keywords item = joinedKeywords(contentKeywords(), {{"order", oneWord}, {"flags", oneWord}});
    static const std::map<std::string_view, SectionRule> rules{
        {"mod",
         {1,
          {{"id", oneWord},
           {"version", oneWord},
           {"title", oneWord},
           {"author", oneWord},
           {"description", oneWord},
           {"needs", {3, 3}},
           {"delta-sector", noWord}}}},
        {"base", {0, {{"requires", twoWords}}}},
        {"map", {1, joinedKeywords(label, {{"row", {1 + mapColumns, 1 + mapColumns}}, {"unsorted", noWord}})}},
        {"group", {2, {{"actor", {6, 8}}, {"turn", oneWord}, {"off-map", noWord}}}},
        {"enemy", {1, withFieldKeywords<EnemyType>(joinedKeywords(label, {{"deleted", noWord}}))}},
        {"new-enemy",
         {2, withFieldKeywords<EnemyType>(joinedKeywords(label, {{"order", oneWord}, {"like", oneWord}}))}},
        {"tile", {1, withFieldKeywords<TileRecord>({})}},
        {"new-tile", {2, withFieldKeywords<TileRecord>(item)}},
        {"item", {4, joinedKeywords(item, {{"requires", oneWord}, {"after", {3, 3}}, {"removed", noWord}})}},
        {"new-item", {2, item}},
    };
    return rules;
}

std::string excerptOf(std::string_view word) {
    return quotedExcerpt(toQString(word));
}

/// Brackets are words of their own. A quoted word is a JSON string.
std::vector<std::string> splitWords(std::string_view line) {
    std::vector<std::string> words;
    for (std::size_t start = 0; (start = line.find_first_not_of(" \t", start)) < line.size() && line[start] != '#';) {
        std::size_t end = start + 1;
        if (line[start] == '"') {
            for (; end < line.size() && line[end] != '"'; ++end) {
                end += line[end] == '\\' ? 1 : 0;
            }
            if (end++ >= line.size()) {
                throw Error("the text has no closing quote");
            }
            const std::string array = fmt::format("[{}]", line.substr(start, end - start));
            try {
                words.push_back(JsonNode::parse(viewOf(std::string_view(array))).at(0).text().toStdString());
            } catch (const Error&) {
                throw Error("the text in quotes has a wrong escape; write a backslash twice");
            }
        } else {
            end = line[start] == '[' || line[start] == ']' ? end : line.find_first_of(" \t\"#[]", start);
            words.emplace_back(line.substr(start, end - start));
        }
        start = end;
    }
    return words;
}

void requireWords(const SourceLine& line, ValueRange range) {
    if (!range.contains(countOf(line.words))) {
        line.fail(fmt::format("{} takes {}{}, not {}; put a text with spaces in quotes", excerptOf(line.key),
                              range.min == range.max ? "" : fmt::format("{} to ", range.min),
                              counted(range.max, "word"), line.words.size()));
    }
}

void addSourceLine(std::vector<SourceSection>& sections, std::string place, std::span<const std::string> words) {
    const bool isHead = words.size() > 2 && words.front() == "[" && words.back() == "]";
    words = isHead ? words.subspan(1, words.size() - 2) : words;
    SourceLine line{std::move(place), words.front(), {words.begin() + 1, words.end()}};
    if (isHead) {
        const auto rule = sectionRules().find(line.key);
        if (rule == sectionRules().end()) {
            line.fail(excerptOf(line.key) + " is not a kind of section");
        }
        requireWords(line, {rule->second.words, rule->second.words});
        if (line.key == "mod" && line.number(0, {.min = 1}) > sourcesVersion) {
            line.fail(laterVersion(line.number(0), sourcesVersion).what());
        }
        sections.push_back({std::move(line)});
        return;
    }
    if (sections.empty()) {
        line.fail("expected a section in brackets, such as [map MAP1G1_MAP]");
    }
    const Keywords& known = sectionRules().at(sections.back().head.key).lines;
    if (!known.contains(line.key)) {
        line.fail(fmt::format("a [{}] section has no {}", sections.back().head.key, excerptOf(line.key)));
    }
    requireWords(line, known.at(line.key));
    sections.back().body.push_back(std::move(line));
}

void forEachSourceLine(ByteView file, const std::string& path,
                       const std::function<void(std::string_view, const std::string&)>& visit) {
    const std::string text = within(path, [&] { return decodeText(file).toStdString(); });
    for (int number = 0; const std::string_view line : splitLines(text)) {
        visit(line, fmt::format("{}: line {}", path, ++number));
    }
}

} // namespace

const std::string& SourceLine::word(int index) const {
    if (!hasIndex(words, index)) {
        fail("the line ends too early");
    }
    return words[index];
}

int SourceLine::number(int index, ValueRange range) const {
    const std::optional<int> value = numberIn(word(index));
    if (!value || !range.contains(*value)) {
        fail(fmt::format("{} is not a whole number from {} to {}", excerptOf(word(index)), range.min, range.max));
    }
    return *value;
}

bool SourceLine::hasFile() const {
    return fileKeywords().contains(key);
}

bool SourceLine::isContent() const {
    return contentKeywords().contains(key);
}

const SourceLine* SourceSection::find(std::string_view key) const {
    const SourceLine* found = nullptr;
    for (const SourceLine& line : body) {
        if (line.key == key && std::exchange(found, &line)) {
            line.fail(excerptOf(key) + " is given twice");
        }
    }
    return found;
}

std::vector<SourceSection> parseSource(ByteView file, const std::string& path) {
    refuseConflictMarkers(file, path);
    std::vector<SourceSection> sections;
    forEachSourceLine(file, path, [&](std::string_view line, const std::string& place) {
        if (const auto words = within(place, [&] { return splitWords(line); }); !words.empty()) {
            addSourceLine(sections, place, words);
        }
    });
    return sections;
}

void refuseConflictMarkers(ByteView file, const std::string& path) {
    forEachSourceLine(file, path, [](std::string_view line, const std::string& place) {
        if (line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> ")) {
            throw Error(place, "this is a conflict marker; choose one side, and delete the markers");
        }
    });
}

bool saysTheSame(ByteView left, ByteView right) {
    const auto wordsOf = [](ByteView file) {
        std::vector<std::vector<std::string>> lines;
        forEachSourceLine(file, "",
                          [&](std::string_view line, const std::string&) { lines.push_back(splitWords(line)); });
        std::erase(lines, std::vector<std::string>());
        return lines;
    };
    return std::ranges::equal(left, right) || wordsOf(left) == wordsOf(right);
}

std::string sourceWord(std::string_view text) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (!text.empty() && std::ranges::all_of(text, isPlain) && text.find_first_of("\"#[]") == std::string_view::npos) {
        return std::string(text);
    }
    JsonWriter json;
    json.text(text);
    return json.result();
}

std::optional<int> numberIn(std::string_view word) {
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

} // namespace raptor
