#include "core/check/OverflowSearch.h"

#include "core/check/DiveOdds.h"
#include "core/sim/Run.h"

#include <deque>
#include <queue>
#include <set>

namespace raptor::check {
namespace {

constexpr int stageFrames = DiveOdds::stageFrames;
constexpr int perEnemy = DiveOdds::perEnemy;
/// Time to cross the screen before the first diver takes aim.
constexpr int approachFrames = 40;
constexpr int longestApproach = 640;
/// How many stages one try at a crowd may fly beyond its own, and after how many no further crowd is tried.
constexpr int stagesForACrowd = 250;
constexpr int stagesForALevel = 1200;

/// A frame in which enemies spawn, and all that may be alive in it.
struct Crowd {
    int frame = 0;
    std::vector<Lifespan> lives;
    /// The ship waits until then.
    int firstFrame = 0;
    DiveOdds odds;
    /// The most enemies that the odds allow.
    int hope = 0;
};

int wholeEnemies(int odds) {
    return (odds + perEnemy - 1) / perEnemy;
}

Crowd crowdOf(std::vector<Lifespan> lives, int frame, const Mission& mission) {
    int firstFrame = frame - 1;
    for (const Lifespan& life : lives) {
        if (!mission.actors()[life.actor].type->record->isGround()) {
            firstFrame = std::min(firstFrame, life.spawnFrame - (life.beforeAim ? approachFrames : 1));
        }
    }
    firstFrame = std::max({firstFrame, frame - longestApproach, 0});
    DiveOdds odds(lives, firstFrame, frame);
    const auto settled = std::ranges::count_if(
        lives, [&](const Lifespan& life) { return !life.divesBefore(frame) || life.aimFrame <= firstFrame; });
    const int hope = static_cast<int>(settled) + wholeEnemies(odds.best(0, PlayerShip().position));
    return {frame, std::move(lives), firstFrame, std::move(odds), hope};
}

/// Those that might be too many, the largest first. Three ever closer bounds rule out the rest.
std::vector<Crowd> crowdsOf(const FlownLevel& level) {
    std::vector<Lifespan> lives = lifespansOf(level);
    std::vector<Crowd> crowds;
    std::vector<Lifespan*> alive;
    for (int next = 0; next < countOf(lives);) {
        const int frame = lives[next].spawnFrame;
        for (; next < countOf(lives) && lives[next].spawnFrame == frame; ++next) {
            alive.push_back(&lives[next]);
        }
        const auto isTooMany = [&] {
            std::erase_if(alive, [&](const Lifespan* life) { return life->lastFrame < frame; });
            return countOf(alive) > enemyLimit;
        };
        // Trying dives is dear, so stop once few enough are left. One that proves to be gone gives up its index.
        for (int index = 0; isTooMany() && index < countOf(alive); ++index) {
            alive[index]->tryDives();
            index -= alive[index]->lastFrame < frame ? 1 : 0;
        }
        if (isTooMany()) {
            std::vector<Lifespan> members;
            std::ranges::transform(alive, std::back_inserter(members), [](const Lifespan* life) { return *life; });
            if (Crowd crowd = crowdOf(std::move(members), frame, level.mission()); crowd.hope > enemyLimit) {
                crowds.push_back(std::move(crowd));
            }
        }
    }
    std::ranges::stable_sort(crowds, std::greater{}, &Crowd::hope);
    return crowds;
}

/// How many of a crowd will be alive if left alone, without those that the odds still count.
int keptOf(const Crowd& crowd, const Flight& flight) {
    int kept = 0;
    for (const Lifespan& life : crowd.lives) {
        const Enemy* enemy = flight.enemyOf(life.actor);
        const bool isThere = enemy || life.spawnFrame > flight.frame();
        if (!life.divesBefore(crowd.frame)) {
            kept += isThere ? 1 : 0;
        } else if (life.aimFrame > flight.frame()) {
            kept -= isThere ? 0 : 1;
        } else if (enemy && flight.frame() + enemy->motion().movesLeftInDive() >= crowd.frame) {
            ++kept;
        }
    }
    return kept;
}

/// A best-first search through real flights, which hold one set of steering keys for each stage.
class CrowdSearch {
public:
    /// A stage flown is worth `haste`: the more that is, the sooner the search puts up with losing an enemy.
    CrowdSearch(const Crowd& crowd, const Run& waiting, int haste)
        : crowd_(crowd), waiting_(waiting), haste_(haste), nodes_{{waiting.flight()}} {
        offerMoves(0);
    }

    /// Counts `stages` down.
    std::optional<Overflow> run(int& stages) {
        while (stages > 0 && !moves_.empty()) {
            const Move move = moves_.top();
            moves_.pop();
            if (!tried_.insert(move.likeness).second) {
                continue;
            }
            --stages;
            const Node& parent = nodes_[move.parent];
            Flight& flight = nodes_.emplace_back(Node{parent.flight, move.parent, parent.stage + 1, move.keys}).flight;
            for (int frame = 0; frame < stageFrames && flight.step(move.keys); ++frame) {
                const std::vector<Fault>& faults = flight.log().faults;
                if (const auto found = std::ranges::find(faults, FaultCode::EnemyOverflow, &Fault::code);
                    found != faults.end()) {
                    return Overflow{*found, scriptOf(nodes_.back())};
                }
            }
            offerMoves(countOf(nodes_) - 1);
        }
        return std::nullopt;
    }

private:
    struct Node {
        Flight flight;
        int parent = -1;
        int stage = 0;
        Input keys;
    };
    struct Move {
        int promise = 0;
        int parent = 0;
        Input keys;
        /// Of the moves that lead to about the same state, only the most promising is flown.
        std::array<int, 4> likeness{};

        bool operator<(const Move& other) const {
            return std::tie(promise, parent, likeness) < std::tie(other.promise, other.parent, other.likeness);
        }
    };

    void offerMoves(int index) {
        constexpr int alikePixels = 8;
        const Node& node = nodes_[index];
        const PlayerShip& ship = node.flight.state().ship;
        if (node.flight.frame() >= crowd_.frame) {
            return;
        }
        const int kept = keptOf(crowd_, node.flight);
        if (kept + wholeEnemies(crowd_.odds.best(node.stage, ship.position)) <= enemyLimit) {
            return;
        }
        const int stage = node.stage + 1;
        for (const int across : {0, -1, 1}) {
            for (const int down : {0, -1, 1}) {
                const Input keys{.left = across < 0, .right = across > 0, .up = down < 0, .down = down > 0};
                PlayerShip later = ship;
                for (int frame = 0; frame < stageFrames; ++frame) {
                    later.steer(keys);
                    later.move();
                }
                const int promise = kept * perEnemy + crowd_.odds.likelyOnArrival(stage, later.position) +
                                    stage * haste_ - std::abs(across) - std::abs(down);
                moves_.push({promise,
                             index,
                             keys,
                             {stage, kept, later.position.x / alikePixels, later.position.y / alikePixels}});
            }
        }
    }

    InputScript scriptOf(const Node& last) const {
        std::deque<Input> stages;
        for (const Node* node = &last; node->parent >= 0; node = &nodes_[node->parent]) {
            stages.push_front(node->keys);
        }
        InputScript script = waiting_.script();
        for (const Input& keys : stages) {
            script.frames.append(keys, stageFrames);
        }
        script.frames.truncate(last.flight.frame());
        return script;
    }

    const Crowd& crowd_;
    const Run& waiting_;
    int haste_;
    std::deque<Node> nodes_;
    std::priority_queue<Move> moves_;
    std::set<std::array<int, 4>> tried_;
};

} // namespace

std::optional<Overflow> findOverflow(const FlownLevel& level) {
    const std::vector<Crowd> crowds = level.summary.peakEnemies > enemyLimit ? std::vector<Crowd>() : crowdsOf(level);
    if (crowds.empty()) {
        return std::nullopt;
    }
    Run waiting(level.loaded, {{.invulnerable = true}}, {.looks = Looks::Off, .onFault = OnFault::FlyOn});
    int stagesLeft = stagesForALevel;
    for (const Crowd& crowd : crowds) {
        if (waiting.flight().frame() > crowd.firstFrame) {
            waiting.rewind(waiting.flight().frame() - crowd.firstFrame);
        }
        while (waiting.flight().frame() < crowd.firstFrame && waiting.step({})) {
        }
        for (const int haste : {2 * perEnemy, perEnemy / 4}) {
            const int allowed = (crowd.frame - crowd.firstFrame) / stageFrames + stagesForACrowd;
            int stages = allowed;
            if (std::optional<Overflow> found = CrowdSearch(crowd, waiting, haste).run(stages)) {
                return found;
            }
            stagesLeft -= allowed - stages;
        }
        if (stagesLeft <= 0) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace raptor::check
