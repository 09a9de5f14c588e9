#include "core/encounters/Layout.h"

#include "core/edit/ActorEdits.h"
#include "core/encounters/Siting.h"
#include "core/encounters/TypeProfile.h"
#include "core/sim/Summary.h"

#include <cmath>
#include <random>

namespace raptor::encounters {
namespace {

/// Leaves the modder room for a few more.
constexpr int mostAlive = enemyLimit - 3;
constexpr double mostDensity = 3;
/// The rows above this one are the last boss's, and ground units there would not scroll off.
constexpr int bossApproachRow = 7;
/// A boss above this row is the level's last.
constexpr int finaleRow = 40;
constexpr int breatherRows = 4;
constexpr int shortestAct = 22;
constexpr int midBossRows = 9;

class Planner {
public:
    Planner(const Project& project, const Level& level, const Repertoire& repertoire, const PopulateOptions& options,
            double strength)
        : project_(project), level_(level), model_(*project.level(options.like)), repertoire_(repertoire),
          banks_(project), habitats_(project), random_(options.seed), strength_(strength),
          reachesTop_(options.topRow <= 1), top_(reachesTop_ ? bossApproachRow : options.topRow),
          bottom_(std::min(options.bottomRow, lastHeadRow)) {
        Flight flight(project, level, {.secrets = true});
        const FlightSummary summary = flyToEnd(flight);
        std::ranges::transform(summary.load, alive_.begin(), &FrameLoad::enemies);
        for (const Actor& actor : level.actors()) {
            taken_.insert(placeOf(actor));
            load_[std::clamp(actor.row, 0, mapRows - 1)] += 1;
        }
    }

    std::vector<Placement> plan() {
        placeBosses();
        if (top_ <= bottom_) {
            markBreathers();
            placeCarriers();
            placeGroundUnits();
            placeStreams();
        }
        return std::move(placements_);
    }

private:
    using Role = bool (*)(const EnemyType&);

    // The standard's distributions differ between libraries; its engine does not.
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    double fraction() { return below(1000) / 1000.0; }
    int rowCount() const { return bottom_ - top_ + 1; }
    double progressAt(int row) const { return (bottom_ - row + 0.5) / rowCount(); }

    int countIn(const Level& level, Role role, int top, int bottom) const {
        return static_cast<int>(std::ranges::count_if(level.actors(), [&](const Actor& actor) {
            const EnemyType* type = banks_.type(typeOf(actor));
            return type && role(*type) && actor.row >= top && actor.row <= bottom && !isSecretGate(actor.gate);
        }));
    }

    /// How many the model has on average in as many rows.
    double usualCount(Role role) const {
        return countIn(model_, role, 0, mapRows) * static_cast<double>(rowCount()) / (lastHeadRow - bossApproachRow);
    }

    /// Adds the groups unless a cell is taken or too many enemies would be alive.
    bool place(std::vector<SpawnGroup> groups, CellPos origin, std::span<const int> lives, double density) {
        std::vector<int> alive = alive_;
        for (int number = 0; SpawnGroup & group : groups) {
            const int spawn = frameOfTriggerRow(group.headRow() + origin.row);
            for (Actor& actor : group.actors) {
                actor.column += origin.column;
                actor.row += origin.row;
                const int end = std::min(spawn + lives[number++], lastFlightFrame);
                const auto life = std::span(alive).subspan(spawn, end - spawn + 1);
                std::ranges::for_each(life, [](int& count) { ++count; });
                if (taken_.contains(placeOf(actor)) || std::ranges::max(life) > mostAlive) {
                    return false;
                }
            }
        }
        alive_ = std::move(alive);
        for (const SpawnGroup& group : groups) {
            std::ranges::for_each(group.actors, [&](const Actor& actor) { taken_.insert(placeOf(actor)); });
        }
        placements_.push_back({std::move(groups), density});
        return true;
    }

    /// One actor, as near to a row as its ground allows.
    bool placeLone(TypeRef type, int row, int leeway, double density) {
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

    /// Tries the model's types, and then the game's.
    bool placeOneOf(const std::array<std::vector<TypeRef>, 2>& lists, int row, int leeway, double density) {
        constexpr int triesInAList = 8;
        for (const std::vector<TypeRef>& types : lists) {
            for (int tries = 0; tries < triesInAList && !types.empty(); ++tries) {
                if (placeLone(types[below(countOf(types))], row, leeway, density)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// One of those that are about as dangerous as wanted, or else the nearest.
    bool placeBoss(double danger, int row, bool isLast) {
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
                (isGround && (isLast != isFinale || std::ranges::count(sitesFor(project_, habitats_, level_,
                                                                                typeOf(head), site.row, site.row),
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

    void placeBosses() {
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
            placeBoss(lastDanger * strength_, 1, true);
        }
        for (const Encounter* boss : countIn(level_, isBoss, finaleRow, mapRows) == 0 ? earlier : decltype(earlier)()) {
            const int row = boss->origin.row - windowRows + below(2 * windowRows);
            if (row - midBossRows >= top_ && row < bottom_ && placeBoss(boss->danger * strength_, row, false)) {
                std::fill_n(&isQuiet_[row - midBossRows], midBossRows + 2, true);
            }
        }
    }

    void markBreathers() {
        const auto act = [this] { return shortestAct + below(shortestAct / 2); };
        for (int row = bottom_ - act(); row - breatherRows - shortestAct / 2 >= top_; row -= breatherRows + act()) {
            std::fill_n(&isQuiet_[row - breatherRows + 1], breatherRows, true);
            breathers_.push_back(row - 1);
        }
    }

    void placeCarriers() {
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

    void placeGroundUnits() {
        const Role isUnit = [](const EnemyType& type) { return type.isGround() && !dropOf(type); };
        const int wanted = static_cast<int>(std::lround(usualCount(isUnit))) - countIn(level_, isUnit, top_, bottom_);
        for (int index = 0; index < wanted; ++index) {
            const int row = bottom_ - static_cast<int>((index + fraction()) * rowCount() / wanted);
            if (placeOneOf(repertoire_.groundUnits, row, windowRows, 0.5 * fraction())) {
                placements_.back().grades = {0.8 * fraction()};
            }
        }
    }

    /// Spreads each group's actors over the grades in the order of their old gates, so that its gates are mixed.
    std::vector<double> gradesOf(const Clip& clip) {
        // Steps of the golden ratio deal the lone actors of a stream out evenly.
        constexpr double goldenStep = 0.618;
        std::vector<double> grades;
        double offset = fraction();
        for (const SpawnGroup& group : clip.groups) {
            offset = std::fmod(offset + goldenStep, 1);
            const Actor& head = group.head();
            const auto isInLine = [&](const Actor& it) { return it.column == head.column && it.gate == head.gate; };
            // Different pictures in a line are the parts of one long craft.
            const bool isOneCraft = std::ranges::all_of(group.actors, isInLine) &&
                                    banks_.type(typeOf(head))->iname != banks_.type(typeOf(group.actors.back()))->iname;
            for (const Actor& actor : group.actors) {
                const auto rank = std::ranges::count_if(group.actors, [&](const Actor& other) {
                    return other.gate < actor.gate || (other.gate == actor.gate && &other < &actor);
                });
                grades.push_back(isOneCraft ? offset : (static_cast<double>(rank) + offset) / countOf(group.actors));
            }
        }
        return grades;
    }

    /// The emptiest of some rows at random, for its share of the tension.
    int emptyRow() {
        std::pair<double, int> best{std::numeric_limits<double>::max(), bottom_};
        for (int tries = 0; tries < 24; ++tries) {
            const int row = top_ + below(rowCount());
            const double load = load_[std::max(row - 1, top_)] + load_[row] + load_[std::min(row + 1, bottom_)];
            if (!isQuiet_[row]) {
                best = std::min(best, {(load + 1) / (0.55 + progressAt(row)), row});
            }
        }
        return best.second;
    }

    /// Of some streams at random, the one that suits the row and has been seen least, there and anywhere.
    const Piece& streamFor(int row) {
        const double heat = 0.1 + 0.8 * progressAt(row) + (strength_ - 1) / 2;
        std::pair<double, int> best{std::numeric_limits<double>::max(), 0};
        for (int tries = 0; tries < 6; ++tries) {
            const int index = below(countOf(repertoire_.streams));
            const Piece& piece = repertoire_.streams[index];
            double miss = std::abs(piece.heat - heat) + (piece.isOwn ? 0 : 0.15) + 0.6 / countOf(piece.lives);
            for (const auto& [other, otherRow] : used_) {
                miss += other == &piece ? 0.25 + (std::abs(otherRow - row) < shortestAct ? 0.5 : 0) : 0;
            }
            // Where the model has it, it would be a copy.
            miss += piece.isOwn && std::abs(piece.encounter.origin.row - row) < windowRows ? 1 : 0;
            best = std::min(best, {miss, index});
        }
        return repertoire_.streams[best.second];
    }

    void placeStreams() {
        const double usual = std::max(usualCount([](const EnemyType& type) { return !type.isGround(); }), 1.0);
        double density = 0;
        for (int tries = 0; tries < 20 * rowCount() && density < mostDensity && !repertoire_.streams.empty(); ++tries) {
            const int middle = emptyRow();
            const Piece& piece = streamFor(middle);
            const Clip& clip = piece.encounter.clip;
            const CellRect box = clip.bounds();
            // It slides out of a breather, or in from the ends.
            int low = middle;
            int high = middle;
            while (high - low + 1 < box.height) {
                const bool canRise = low > top_ && !isQuiet_[low - 1];
                const bool canSink = high < bottom_ && !isQuiet_[high + 1];
                if (!canRise && !canSink) {
                    break;
                }
                canRise && (!canSink || middle - low <= high - middle) ? --low : ++high;
            }
            const int column = std::clamp(piece.encounter.origin.column + below(3) - 1, 0, mapColumns - box.width);
            if (isQuiet_[middle] || high - low + 1 < box.height ||
                !place(clip.groups, {column, low}, piece.lives, density)) {
                continue;
            }
            placements_.back().grades = gradesOf(clip);
            used_.emplace_back(&piece, middle);
            density += countOf(piece.lives) / usual;
            for (int row = low; row <= high; ++row) {
                load_[row] += (0.6 + 0.8 * piece.heat) * countOf(piece.lives) / box.height;
            }
        }
    }

    const Project& project_;
    const Level& level_;
    const Level& model_;
    const Repertoire& repertoire_;
    Banks banks_;
    Habitats habitats_;
    std::mt19937 random_;
    double strength_;
    bool reachesTop_;
    int top_;
    int bottom_;

    /// By frame, if nothing is shot down.
    std::vector<int> alive_ = std::vector<int>(lastFlightFrame + 1);
    std::array<double, mapRows> load_{};
    std::array<bool, mapRows> isQuiet_{};
    std::vector<int> breathers_;
    std::set<CellPos> taken_;
    std::set<int> groundRows_;
    std::vector<std::pair<const Piece*, int>> used_;
    const Piece* usedBoss_ = nullptr;
    std::vector<Placement> placements_;
};

} // namespace

std::vector<Placement> layOut(const Project& project, const Level& level, const Repertoire& repertoire,
                              const PopulateOptions& options, double strength) {
    return Planner(project, level, repertoire, options, strength).plan();
}

} // namespace raptor::encounters
