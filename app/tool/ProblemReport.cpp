#include "app/tool/ProblemReport.h"

#include "core/files/Json.h"
#include "core/sim/Trace.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {
namespace {

void writeIfSet(JsonWriter& json, std::string_view key, std::optional<int> value) {
    if (value) {
        json.key(key).number(*value);
    }
}

void writePlace(JsonWriter& json, const Problem& problem) {
    if (!problem.actors.empty()) {
        json.key("actor").number(problem.actors.front());
        json.key("actors").beginArray();
        for (const int actor : problem.actors) {
            json.number(actor);
        }
        json.end();
    }
    writeIfSet(json, "row", problem.row);
    writeIfSet(json, "column", problem.column);
    writeIfSet(json, "frame", problem.frame);
    if (problem.type) {
        json.key("bank").number(problem.type->bank);
        json.key("type").number(problem.type->type);
    } else if (problem.tile) {
        json.key("bank").number(problem.tile->bank);
        json.key("tile").number(problem.tile->tile);
    }
}

void writeProblem(JsonWriter& json, const Problem& problem) {
    json.beginObject();
    json.key("code").text(problem.code);
    json.key("severity").text(severityName(problem.severity));
    json.key("item").text(problem.item);
    json.key("message").text(problem.message);
    if (!problem.difficulties.empty()) {
        json.key("difficulties").beginArray();
        for (const Difficulty difficulty : problem.difficulties) {
            json.text(difficultyWord(difficulty));
        }
        json.end();
    }
    if (problem.needsSecrets) {
        json.key("secret").boolean(true);
    }
    if (problem.onlyEngine) {
        json.key("engine").text(engineWord(*problem.onlyEngine));
    }
    writePlace(json, problem);
    if (problem.script) {
        json.key("inputs").text(writeInputScript(*problem.script));
    }
    if (problem.fix) {
        json.key("fix").text(problem.fix->label);
    }
    json.end();
}

void writeProblems(JsonWriter& json, const std::vector<Problem>& problems) {
    json.beginArray();
    for (const Problem& problem : problems) {
        writeProblem(json, problem);
    }
    json.end();
}

} // namespace

void ProblemReport::printText(Console& console, bool withNotes) const {
    for (const Problem& problem : fixed) {
        console.printLine(fmt::format("{}: fixed: {} [{}]", problem.item, problem.fix.value().label, problem.code));
    }
    for (const Problem& problem : problems) {
        if (withNotes || problem.severity != Severity::Note) {
            console.printLine(fmt::format("{}: {}: {} [{}]", problem.item, severityName(problem.severity),
                                          problem.message, problem.code));
        }
    }
    const auto count = [&](Severity severity) { return std::ranges::count(problems, severity, &Problem::severity); };
    console.printLine(fmt::format("errors: {}, warnings: {}, notes: {}", count(Severity::Error),
                                  count(Severity::Warning), count(Severity::DesignNote) + count(Severity::Note)));
}

void ProblemReport::printJson(Console& console) const {
    JsonWriter json(2);
    json.beginObject();
    json.key("version").number(1);
    writeProblems(json.key("problems"), problems);
    writeProblems(json.key("fixed"), fixed);
    json.end();
    console.printLine(json.result());
}

} // namespace raptor::tool
