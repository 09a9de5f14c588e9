#include "core/edit/ActorEdits.h"
#include "core/encounters/Planner.h"
#include "core/encounters/Siting.h"
#include "core/encounters/TypeProfile.h"

#include <cmath>

namespace raptor::encounters {
namespace {

/// A boss above this row is the level's last.
constexpr int finaleRow = 40;
constexpr int midBossRows = 9;

} // namespace

bool Planner::placeLone(TypeRef type, int row, int leeway, double density) {
    const int top = std::max(row - leeway, std::max(top_, bossApproachRow + 1));
    std::vector<CellPos> sites{{2 + below(mapColumns - 4), row}};
    if (banks_.type(type)->isGround()) {
        sites = sitesFor(project_, habitats_, level_, type, top, std::min(row + leeway, bottom_));
        std::erase_if(sites, [&](CellPos site) {
            const bool isAtEdge = site.column == 0 || site.column == mapColumns - 1;
            return taken_.contains(site) || (isAtEdge && dropOf(*banks_.type(type))) ||
                   (groundRows_.contains(site.row) && banks_.type(type)->flighttype != flight::fixed);
        });
    }
    if (sites.empty()) {
        return false;
    }
    const CellPos site = sites[below(countOf(sites))];
    const int life = pathOfType(project_, type, site.column).frames;
    const SpawnGroup group{.actors = {{.type = type.type, .bank = type.bank}}};
    const bool isPlaced = place({group}, site, std::array{life}, density);
    if (isPlaced) {
        groundRows_.insert(site.row);
    }
    return isPlaced;
}

bool Planner::placeOneOf(const std::array<std::vector<TypeRef>, 2>& lists, int row, int leeway, double density) {
    constexpr int triesInAList = 8;
    for (const std::vector<TypeRef>& types : lists) {
        for (int tries = 0; tries < triesInAList && !types.empty(); ++tries) {
            // Where the terrain suits few of the types, they must not take the places of all the others.
            const TypeRef type = types[below(countOf(types))];
            if (loneCounts_[type] < std::ranges::count(lists[0], type) * 3 / 2 + 2 &&
                placeLone(type, row, leeway, density)) {
                ++loneCounts_[type];
                return true;
            }
        }
    }
    return false;
}

bool Planner::placeBoss(double danger, int row, bool isLast) {
    std::vector<std::pair<double, const Piece*>> ranked;
    for (const Piece& boss : repertoire_.bosses) {
        const double miss = std::abs(std::log((boss.encounter.danger + 10) / (danger + 10)));
        ranked.emplace_back(miss + 0.3 * fraction() + (usedBoss_ == &boss ? 1 : 0), &boss);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [miss, boss] : ranked) {
        const Encounter& encounter = boss->encounter;
        const Actor& head = encounter.clip.groups.front().head();
        const bool isGround = banks_.type(typeOf(head))->isGround();
        const bool isFinale = encounter.origin.row < finaleRow;
        // A last boss must stay, and one on the ground must come to rest where the guns reach it.
        const CellPos origin{encounter.origin.column, isGround && isFinale ? encounter.origin.row : row};
        const CellPos site{origin.column + head.column, origin.row + head.row};
        if ((isLast && !isFinale && std::ranges::max(boss->lives) < lastFlightFrame) ||
            (!isLast && origin.row + encounter.clip.bounds().height > bottom_) ||
            (isGround && (isLast != isFinale ||
                          std::ranges::count(sitesFor(project_, habitats_, level_, typeOf(head), site.row, site.row),
                                             site) == 0))) {
            continue;
        }
        if (place(encounter.clip.groups, origin, boss->lives, -1) ||
            (!isGround && place(encounter.clip.groups, {origin.column, row - 1}, boss->lives, -1))) {
            usedBoss_ = boss;
            return true;
        }
    }
    return false;
}

void Planner::placeBosses() {
    const Role isBoss = [](const EnemyType& type) { return type.bossflag != 0; };
    double lastDanger = 0;
    std::vector<const Encounter*> earlier;
    for (const Piece& boss : repertoire_.bosses) {
        if (boss.isOwn && boss.encounter.origin.row < finaleRow) {
            lastDanger = std::max(lastDanger, boss.encounter.danger);
        } else if (boss.isOwn) {
            earlier.push_back(&boss.encounter);
        }
    }
    if (reachesTop_ && countIn(level_, isBoss, topHeadRow, finaleRow) == 0) {
        placeBoss(lastDanger * leaning_.bosses, 1, true);
    }
    if (countIn(level_, isBoss, finaleRow, mapRows) > 0) {
        return;
    }
    for (const Encounter* boss : earlier) {
        const int row = boss->origin.row - windowRows + below(2 * windowRows);
        if (row - midBossRows >= top_ && row < bottom_ && placeBoss(boss->danger * leaning_.bosses, row, false)) {
            std::fill_n(&isQuiet_[row - midBossRows], midBossRows + 2, true);
        }
    }
}

void Planner::placeCarriers() {
    const Role drops = [](const EnemyType& type) { return dropOf(type).has_value(); };
    const int usual = std::max(static_cast<int>(std::lround(usualCount(drops))), (rowCount() + 40) / 60);
    const int wanted = usual - countIn(level_, drops, top_, bottom_);
    for (int index = 0; index < wanted; ++index) {
        int row = bottom_ - (2 * index + 1) * rowCount() / (2 * wanted);
        if (wanted <= countOf(breathers_)) {
            row = breathers_[(2 * index + 1) * countOf(breathers_) / (2 * wanted)];
        }
        if (!placeOneOf(repertoire_.carriers, row, 3, -1)) {
            placeOneOf(repertoire_.carriers, row, shortestAct, -1);
        }
    }
}

void Planner::placeGroundUnits() {
    const Role isUnit = [](const EnemyType& type) { return type.isGround() && !dropOf(type); };
    const int wanted = static_cast<int>(std::lround(usualCount(isUnit))) - countIn(level_, isUnit, top_, bottom_);
    const double start = fraction();
    for (int index = 0; index < wanted; ++index) {
        // Not row by row, or the types that suit the terrain would be used up early. The root favours the top.
        const int row = bottom_ - static_cast<int>(std::sqrt(std::fmod(start + index * goldenStep, 1)) * rowCount());
        if (placeOneOf(repertoire_.groundUnits, row, windowRows, 0.7 * fraction())) {
            placements_.back().grades = {0.8 * fraction()};
        }
    }
}

} // namespace raptor::encounters
