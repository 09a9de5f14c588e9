#pragma once

#include "core/files/Json.h"
#include "core/format/Level.h"

namespace raptor {

Cell readCellJson(const JsonNode& node);
void writeCellJson(JsonWriter& json, Cell cell);
/// Takes whatever the map item can store, and gates from `leastGate` up.
Actor readActorJson(const JsonNode& node, int leastGate);
/// Leaves the object open.
void beginActorJson(JsonWriter& json, const Actor& actor);

/// The browser editor's map JSON, with the actors as stored.
std::string writeMapJson(const Level& level, std::string_view name);

/// `current` with the file's cells and actors, in the file's order. Values that the game cannot use are refused,
/// except in cells and actors that `current` already has, so that an odd map survives export and import.
Level readMapJson(ByteView file, const Level& current = {});

} // namespace raptor
