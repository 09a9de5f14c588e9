#pragma once

#include "core/check/Problem.h"

#include <atomic>
#include <map>
#include <unordered_map>

namespace raptor {

/// The engines that a game must run on. Delta Sector's maps are always checked for the port alone.
enum class Target : std::uint8_t { Both, Dos, Port };
/// As command lines and settings spell them, in the same order.
inline constexpr std::array<std::string_view, 3> targetWords{"both", "dos", "port"};

/// The one whose rules a map is shown and played by: the port's, unless it has to run on DOS alone.
Engine engineFor(Target target, std::string_view map);

/// Every problem of a game: those of its items, then each level's by sector and wave, worst first.
std::vector<Problem> checkGame(const Project& project, Target target = Target::Both);

/// The problems of one map, by its full name. A map that does not exist has `map-missing`.
std::vector<Problem> checkLevel(const Project& project, std::string_view map, Target target = Target::Both);

/// The problems of the items that are no maps.
std::vector<Problem> checkOutsideLevels(const Project& project);

/// Applies the fixes of these maps' problems, or of the whole game's if none is named, until none is left but
/// those of design notes. Returns the problems whose fixes changed something.
std::vector<Problem> fixAll(Project& project, Target target = Target::Both, std::span<const std::string> maps = {});

/// Gives the same result as checkGame() for one snapshot after another, but rechecks only what has changed. Use it
/// from one thread at a time.
class Checker {
public:
    /// Gives up and returns nothing soon after `cancel` is set. What was finished by then is kept for the next call.
    std::optional<std::vector<Problem>> check(const Project& project, Target target = Target::Both,
                                              const std::atomic<bool>* cancel = nullptr);

    /// How many levels the last call had to fly.
    int levelsChecked() const { return levelsChecked_; }

private:
    friend std::vector<Problem> checkOutsideLevels(const Project& project);

    void forgetChangedLevels(const Project& project);
    std::vector<Problem> checkItems();

    Project project_;
    Target target_ = Target::Both;
    std::map<std::string, std::vector<Problem>> levels_;
    std::unordered_map<ItemPtr, std::vector<Problem>> items_;
    int levelsChecked_ = 0;
};

/// The errors of `after` beyond as many of each code as that item had in `before`. A `checker` that has seen a similar
/// snapshot saves work.
std::vector<Problem> errorsBrought(const Project& before, const Project& after, Target target = Target::Both,
                                   Checker checker = {});

} // namespace raptor
