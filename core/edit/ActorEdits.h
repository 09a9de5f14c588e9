#pragma once

#include "core/edit/CellSet.h"
#include "core/edit/SpawnOrder.h"

#include <functional>
#include <optional>

namespace raptor {

// Each edit keeps the ids, puts the actors that it places on the map and heads on rows up to `lastHeadRow`, and ends
// with restoreSpawnOrder. Other actors and fields stay as they are, however odd.

enum class ActorProperty : std::uint8_t { Type, Bank, Column, Row, Gate };

std::int32_t Actor::* memberOf(ActorProperty property);

inline CellPos placeOf(const Actor& actor) {
    return {actor.column, actor.row};
}

/// Ignores the `id` and `link` that it is given.
ActorId addActor(Level& level, Actor actor);
/// The first is the head. The group is shifted as a whole to fit on the map.
ActorIds addGroup(Level& level, std::vector<Actor> actors);
/// Adds copies of `groups`, moved by `offset` and then shifted together to fit on the map. Returns the new ids.
ActorIds addGroups(Level& level, std::span<const SpawnGroup> groups, CellOffset offset);

/// The part of `offset` by which addGroups would move them.
CellOffset fitGroups(std::span<const SpawnGroup> groups, CellOffset offset);
/// The part of `offset` by which these actors can move and keep their shape.
CellOffset clampMove(const Level& level, const ActorIds& ids, CellOffset offset);
/// Returns the offset that was used; see clampMove.
CellOffset moveActors(Level& level, const ActorIds& ids, CellOffset offset);
/// Writes this one field. Columns and rows are clamped.
void setActorProperty(Level& level, const ActorIds& ids, ActorProperty property, int value);
/// The same, with a value for each actor.
void updateActorProperty(Level& level, const ActorIds& ids, ActorProperty property,
                         const std::function<int(const Actor&)>& valueFor);
/// The next member of a group takes over from a deleted head.
void deleteActors(Level& level, const ActorIds& ids);
/// Members of one group are copied into one new group. Returns the new ids.
ActorIds duplicateActors(Level& level, const ActorIds& ids, CellOffset offset = {});

ActorIds allActors(const Level& level);
/// Those of `ids` that the level has.
ActorIds existingActors(const Level& level, const ActorIds& ids);
ActorIds actorsOn(const Level& level, const CellSet& area);
/// `ids` and the other members of their groups.
ActorIds wholeGroupsOf(const Level& level, const ActorIds& ids);
/// The level's groups cut down to `ids`, in spawn order, with their places clamped to the map and their links as
/// they are.
std::vector<SpawnGroup> selectedGroups(const Level& level, const ActorIds& ids);
/// The box round the actors; one off the map counts as at the nearest cell.
CellRect actorBounds(const Level& level, const ActorIds& ids);
/// Nothing if the actors differ in it, or there are none.
std::optional<int> commonValue(const Level& level, const ActorIds& ids, ActorProperty property);

} // namespace raptor
