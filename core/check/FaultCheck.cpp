#include "core/check/FaultWording.h"
#include "core/check/Fixes.h"
#include "core/check/OverflowSearch.h"
#include "core/check/Phrases.h"
#include "core/project/Names.h"

namespace raptor::check {
namespace {

Severity severityOf(FaultCode code) {
    switch (code) {
    case FaultCode::WreckOverrun:
    case FaultCode::OrphanLaser:
    case FaultCode::ShotLimit:
    case FaultCode::ShadowLimit: return Severity::Note;
    case FaultCode::AnimRunaway: return Severity::Warning;
    default: return Severity::Error;
    }
}

/// Faults that have one cause make one problem, however many actors or cells share it.
struct Cause {
    FaultCode code;
    std::optional<TypeRef> type;
    std::optional<Cell> tile;
    std::int64_t subject = 0;

    auto operator<=>(const Cause&) const = default;
};

Cause causeOf(const Fault& fault, const Mission& mission) {
    if (fault.code == FaultCode::TileBankMissing) {
        return {.code = fault.code, .subject = fault.tile->bank};
    }
    if (fault.actors.empty()) {
        return {.code = fault.code, .tile = fault.tile};
    }
    const Actor& actor = mission.actors()[fault.actors.front()].actor;
    switch (fault.code) {
    case FaultCode::BankMix:
    case FaultCode::ShotLimit:
    case FaultCode::ShadowLimit: return {fault.code};
    case FaultCode::EnemyOverflow: return {.code = fault.code, .subject = fault.frame};
    case FaultCode::BadActorBank:
    case FaultCode::ActorBankMissing: return {.code = fault.code, .subject = actor.bank};
    case FaultCode::BadActorType:
        return {.code = fault.code, .subject = std::int64_t{actor.type} * bankCount + actor.bank};
    default: return {.code = fault.code, .type = TypeRef{actor.bank, actor.type}};
    }
}

/// Keeps the first in its place.
void removeRepeats(std::vector<int>& actors) {
    std::set<int> seen;
    std::erase_if(actors, [&](int actor) { return !seen.insert(actor).second; });
}

Problem problemOf(const Fault& fault, std::optional<TypeRef> type, const FlownLevel& level) {
    Problem problem{.code = std::string(faultName(fault.code)), .severity = severityOf(fault.code)};
    if (fault.cell) {
        problem.row = fault.cell->row;
        problem.column = fault.cell->column;
        problem.tile = fault.tile;
        if (fault.code == FaultCode::EmptyItem && level.mission().cellAt(*fault.cell).tile != fault.tile) {
            problem.fix = fixOfEmptyWreck(*fault.tile);
        }
    } else if (!fault.actors.empty()) {
        const LoadedActor& first = level.mission().actors()[fault.actors.front()];
        problem = problemOfActors(problem.code, problem.severity, fault.actors, first.actor);
        problem.type = type;
        problem.fix = type ? fixOfType(fault.code, *first.type) : std::nullopt;
    }
    if (fault.code == FaultCode::EnemyOverflow) {
        problem.row = fault.row();
    } else if (fault.code == FaultCode::MapTruncated) {
        problem.fix = fixOfActorCount(level.mission().project(), level.map);
    }
    if (fault.frame > 0) {
        problem.frame = fault.frame;
    }
    problem.message = faultWords(fault.code, problem, level);
    return problem;
}

} // namespace

void checkFaults(const FlownLevel& level, Findings& findings) {
    std::map<Cause, Fault> byCause;
    const auto gather = [&](const std::vector<Fault>& faults) {
        for (const Fault& fault : faults) {
            const auto [entry, isNew] = byCause.try_emplace(causeOf(fault, level.mission()), fault);
            if (std::vector<int>& actors = entry->second.actors; !isNew) {
                actors.insert(actors.end(), fault.actors.begin(), fault.actors.end());
            }
        }
    };
    gather(level.summary.faults);
    gather(latentFaults(level));
    for (auto& [cause, fault] : byCause) {
        removeRepeats(fault.actors);
        findings.push_back({problemOf(fault, cause.type, level), cause.subject});
    }
    if (std::optional<Overflow> overflow = findOverflow(level)) {
        Problem problem = problemOf(overflow->fault, std::nullopt, level);
        problem.message += ", if the ship's moves keep diving enemies alive for longer";
        problem.script = std::make_shared<const InputScript>(std::move(overflow->script));
        findings.push_back({std::move(problem), overflow->fault.frame});
    }
}

} // namespace raptor::check
