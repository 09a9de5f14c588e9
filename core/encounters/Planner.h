#pragma once

#include "core/check/Habitats.h"
#include "core/encounters/Populate.h"
#include "core/encounters/Repertoire.h"
#include "core/sim/Summary.h"

#include <random>

namespace raptor::encounters {

/// An encounter at its place on the map.
struct Placement {
    std::vector<SpawnGroup> groups;
    /// It is used at any density above this; 1 is about as many actors as the model has.
    double density = 0;
    /// For each actor, 0..1: the lowest get the Easy gate, and the highest the Hard. Empty if the gates are to stay.
    std::vector<double> grades;
};

/// What sets one layout apart from another.
struct Leaning {
    std::uint32_t seed = 0;
    int attempt = 0;
    /// How fierce they are to be, where 1 is as in the model.
    double streams = 1;
    double bosses = 1;
};

/// Lays encounters out on a level, once. It points to what it is given.
class Planner {
public:
    Planner(const Project& project, const Level& level, const Repertoire& repertoire, const PopulateOptions& options,
            const Leaning& leaning);

    /// More than the rows can need, laid out so that those up to any density make a level: the tension rises, the
    /// breathers stay clear, and the game's limit of enemies holds.
    std::vector<Placement> plan();

private:
    /// The rows above this one are the last boss's, and ground units there would not scroll off.
    static constexpr int bossApproachRow = 7;
    /// The rows between two breathers.
    static constexpr int shortestAct = 22;

    /// Steps of the golden ratio cover 0..1 evenly, however few are taken.
    static constexpr double goldenStep = 0.618;

    using Role = bool (*)(const EnemyType&);

    // The standard's distributions differ between libraries; its engine does not.
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    double fraction() { return below(1000) / 1000.0; }
    int rowCount() const { return bottom_ - top_ + 1; }
    double progressAt(int row) const { return (bottom_ - row + 0.5) / rowCount(); }

    int countIn(const Level& level, Role role, int top, int bottom) const;
    /// How many the model has on average in as many rows.
    double usualCount(Role role) const;
    /// Adds the groups unless a cell is taken or too many enemies would be alive.
    bool place(std::vector<SpawnGroup> groups, CellPos origin, std::span<const int> lives, double density);

    /// One actor, as near to a row as its ground allows.
    bool placeLone(TypeRef type, int row, int leeway, double density);
    /// Tries the model's types, and then the game's.
    bool placeOneOf(const std::array<std::vector<TypeRef>, 2>& lists, int row, int leeway, double density);
    /// One of those that are about as dangerous as wanted, or else the nearest.
    bool placeBoss(double danger, int row, bool isLast);
    void placeBosses();
    void markBreathers();
    void placeCarriers();
    void placeGroundUnits();

    /// Spreads each group's actors over the grades in the order of their old gates, so that its gates are mixed.
    std::vector<double> gradesOf(const Clip& clip);
    /// The emptiest of some rows at random, for its share of the tension.
    int emptyRow();
    /// Of some streams at random, the one that suits the row and has been seen least, there and anywhere.
    const Piece& streamFor(int row);
    void placeStreams();

    const Project& project_;
    const Level& level_;
    const Level& model_;
    const Repertoire& repertoire_;
    Banks banks_;
    Habitats habitats_;
    std::mt19937 random_;
    Leaning leaning_;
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
    std::map<TypeRef, int> loneCounts_;
    std::vector<std::pair<const Piece*, int>> used_;
    const Piece* usedBoss_ = nullptr;
    std::vector<Placement> placements_;
};

} // namespace raptor::encounters
