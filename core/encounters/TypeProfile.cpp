#include "core/encounters/TypeProfile.h"

#include "core/base/Plural.h"
#include "core/edit/PathEdits.h"

#include <fmt/format.h>

namespace raptor {
namespace {

std::string lowerCased(std::string text) {
    std::ranges::transform(text, text.begin(), [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    });
    return text;
}

/// What the waypoints of a flyer come to. Sideways distances are from its column, and negative to the left.
struct Course {
    int firstSwing = 0;
    int widest = 0;
    int end = 0;
    /// The screen y at which it leaves its column.
    int turnY = 0;
    bool usesBothSides = false;
    bool climbs = false;
};

Course courseOf(const EnemyType& type) {
    constexpr int slight = 12;
    Course course;
    int lowest = -screenHeight;
    for (const auto [x, y] : type.isGround() ? std::vector<PathPoint>() : waypointsOf(type)) {
        if (course.firstSwing == 0) {
            course.firstSwing = std::abs(x) < slight ? 0 : x;
            course.turnY = course.firstSwing == 0 ? y + screenHeight / 2 : course.turnY;
        }
        course.usesBothSides |= x * course.firstSwing < 0 && std::abs(x) >= slight;
        course.widest = std::abs(x) > std::abs(course.widest) ? x : course.widest;
        course.climbs |= y <= lowest - 2 * slight;
        lowest = std::max(lowest, y);
        course.end = x;
    }
    return course;
}

std::string movementWords(const EnemyType& type, Realm realm) {
    const Course course = courseOf(type);
    const std::string_view side = course.firstSwing < 0 || type.flighttype == flight::drivesLeft ? "left" : "right";
    const int width = std::abs(course.widest);
    if (type.flighttype == flight::fixed || (type.isGround() && type.movespeed == 0)) {
        return realm == Realm::Water ? "lies at anchor" : "stands on the ground";
    }
    if (type.isGround()) {
        return fmt::format("{} {}", realm == Realm::Water ? "sails" : "drives", side);
    }
    if (type.flighttype < flight::patrol || type.flighttype > flight::dive || type.movespeed <= 0) {
        return "never comes on the screen";
    }
    if (type.flighttype == flight::patrol) {
        return "patrols";
    }
    if (type.flighttype == flight::dive) {
        return course.firstSwing == 0 ? "dives at the player" : fmt::format("swings {} and dives at the player", side);
    }
    if (course.firstSwing == 0) {
        return course.climbs ? "flies down, backs up and goes on" : "flies straight down";
    }
    if (course.climbs || course.usesBothSides) {
        return fmt::format("{} {}", course.climbs ? "loops" : "weaves, first", side);
    }
    if (std::abs(course.end) < width / 2) {
        return fmt::format("curves {} and back", side);
    }
    constexpr int swoop = 56;
    return fmt::format("{} {}",
                       width >= screenWidth / 2 ? "crosses to the"
                       : width >= swoop         ? "swoops"
                                                : "veers",
                       side);
}

std::vector<std::string> shotWords(const EnemyType& type) {
    constexpr std::array words{"aimed shots", "straight shots", "shots down-left", "shots down-right", "missiles",
                               "lasers",      "mines",          "plasma",          "coconuts"};
    const auto guns = std::span(type.shoot_type).first(std::clamp(type.numguns, 0, maxGuns));
    std::vector<std::string> shots;
    for (int kind = 0; kind < countOf(words); ++kind) {
        if (std::ranges::count(guns, kind) > 0) {
            shots.emplace_back(words[kind]);
        }
    }
    if (const auto left = std::ranges::find(shots, words[2]); left != shots.end() && std::erase(shots, words[3]) > 0) {
        *left = "slanted shots";
    }
    return shots;
}

std::string describeProfile(const EnemyType& type, const TypeProfile& profile) {
    std::string text = (profile.isBoss ? "boss: " : "") + movementWords(type, profile.realm);
    text.front() = toUpperAscii(text).front();
    for (const std::string& shot : profile.shots) {
        text += (&shot == &profile.shots.front() ? ", fires " : &shot == &profile.shots.back() ? " and " : ", ") + shot;
    }
    if (profile.drop) {
        const std::string name = lowerCased(std::string(factsOf(*profile.drop).name));
        text += (name.ends_with('s') || profile.drop == Gear::Energy ? ", drops " : ", drops a ") + name;
    } else if (profile.shots.empty()) {
        text += ", unarmed";
    }
    return text;
}

/// What may tell a type from others like it, the most telling first.
std::vector<std::string> detailsOf(const EnemyType& type) {
    const Course course = courseOf(type);
    const bool turns = course.firstSwing != 0;
    return {turns ? fmt::format("{} px sideways", std::abs(course.widest)) : "keeps its column",
            turns && course.turnY > 0 ? fmt::format("turns {} px down", course.turnY) : "turns at once",
            fmt::format("speed {}", type.movespeed),
            fmt::format("{} HP", type.hits),
            counted(type.numguns, "gun"),
            fmt::format("bursts of {}", type.shootcnt),
            fmt::format("pauses {}", counted(type.shootframe, "frame")),
            fmt::format("wakes {} px down", type.countdown),
            counted(type.numflight, "waypoint"),
            fmt::format("pays {}", type.money)};
}

/// Gives types with one picture and one description the first details in which they differ.
void tellApart(const Bank& bank, std::vector<TypeProfile>& profiles) {
    std::vector<std::vector<std::string>> details;
    for (const EnemyType& type : bank.library()->types) {
        details.push_back(detailsOf(type));
        details.back().push_back(fmt::format("type {}", details.size() - 1));
    }
    std::vector<std::string> added(profiles.size());
    for (std::size_t detail = 0; detail < details.front().size(); ++detail) {
        std::map<std::string, std::vector<int>> alike;
        for (int type = 0; type < countOf(profiles); ++type) {
            alike[toUpperAscii(bank.type(type)->iname.text()) + profiles[type].description + added[type]].push_back(
                type);
        }
        for (const auto& entry : alike) {
            const std::vector<int>& types = entry.second;
            const auto differs = [&](int type) { return details[type][detail] != details[types.front()][detail]; };
            for (const int type : std::ranges::any_of(types, differs) ? types : std::vector<int>()) {
                added[type] += (added[type].empty() ? "" : ", ") + details[type][detail];
            }
        }
    }
    for (std::size_t type = 0; type < profiles.size(); ++type) {
        profiles[type].description += added[type].empty() ? "" : " (" + added[type] + ")";
    }
}

std::string searchWordsOf(const EnemyType& type, const TypeProfile& profile) {
    constexpr std::array realmWords{"air aircraft", "ground", "water boat"};
    const bool stands = profile.realm == Realm::Ground && type.flighttype == flight::fixed;
    const std::array<std::pair<bool, std::string_view>, 6> synonyms{{
        {stands && !profile.shots.empty(), "turret"},
        {type.flighttype == flight::dive, "kamikaze"},
        {profile.drop.has_value(), "pickup bonus carrier"},
        {profile.drop && stands && profile.shots.empty(), "crate"},
        {profile.drop && isMoney(*profile.drop), "money"},
        {profile.drop == Gear::Energy, "shield health repair"},
    }};
    std::string words = fmt::format("{} {} {}", profile.description, type.iname.printable(),
                                    realmWords[static_cast<std::size_t>(profile.realm)]);
    for (const auto& [applies, more] : synonyms) {
        words += applies ? fmt::format(" {}", more) : "";
    }
    return lowerCased(words);
}

} // namespace

std::vector<TypeProfile> profileTypes(const Project& project, int number) {
    const Banks banks(project);
    const Bank* bank = banks.at(number);
    if (!bank || bank->typeCount() == 0) {
        return {};
    }
    std::vector<Actor> actors;
    actors.reserve(bank->typeCount());
    for (int type = 0; type < bank->typeCount(); ++type) {
        actors.push_back({.type = type, .column = mapColumns / 2, .row = mapRows / 2, .bank = number});
    }
    Level level;
    level.setActors(actors);
    const Mission mission(project, level, {});
    const Habitats habitats(project);

    std::vector<TypeProfile> profiles;
    for (const Actor& actor : actors) {
        const EnemyType& type = *bank->type(actor.type);
        TypePath path = pathOfActor(mission, actor.type, actor.row);
        TypeProfile& profile = profiles.emplace_back(
            TypeProfile{typeOf(actor), habitats.realmOf(typeOf(actor)), type.bossflag != 0, dropOf(type)});
        if (path.fires || path.onScreen.empty()) {
            profile.shots = shotWords(type);
        }
        profile.path = std::move(path.onScreen);
        profile.description = describeProfile(type, profile);
    }
    tellApart(*bank, profiles);
    for (TypeProfile& profile : profiles) {
        profile.searchWords = searchWordsOf(*bank->type(profile.type.type), profile);
    }
    return profiles;
}

} // namespace raptor
