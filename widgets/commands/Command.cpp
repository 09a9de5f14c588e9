#include "widgets/commands/Command.h"

namespace raptor::commands {
namespace {

using enum Command;

constexpr const char* file = QT_TR_NOOP("&File");
constexpr const char* edit = QT_TR_NOOP("&Edit");
constexpr const char* view = QT_TR_NOOP("&View");
constexpr const char* tools = QT_TR_NOOP("&Tools");
constexpr const char* level = QT_TR_NOOP("&Level");
constexpr const char* actors = QT_TR_NOOP("&Actors");
constexpr const char* preview = QT_TR_NOOP("&Preview");
constexpr const char* enemy = QT_TR_NOOP("E&nemy");
constexpr const char* tile = QT_TR_NOOP("T&ile");
constexpr const char* music = QT_TR_NOOP("&Music");
constexpr const char* archive = QT_TR_NOOP("A&rchive");
constexpr const char* game = QT_TR_NOOP("Te&st");
constexpr const char* help = QT_TR_NOOP("&Help");

// clang-format off
const Section table[] = {
    {file, {
        {OpenFolder, QT_TR_NOOP("Open Game Folder…"), "Ctrl+O", "open"},
        {OpenArchive, QT_TR_NOOP("Open GLB File…"), "Ctrl+Shift+O"},
        {OpenDemo, QT_TR_NOOP("Open the Demo Game")}}},
    {file, {
        {Save, QT_TR_NOOP("Save"), "Ctrl+S", "save"},
        {SaveAs, QT_TR_NOOP("Save As…"), "Ctrl+Shift+S"},
        {Backups, QT_TR_NOOP("Backups…"), "", "history"}}},
    {file, {
        {ImportMod, QT_TR_NOOP("Import Mod…"), "Ctrl+I", "import"},
        {ExportMod, QT_TR_NOOP("Export Mod…"), "Ctrl+E", "export"},
        {ExportForPlayers, QT_TR_NOOP("Export for Players…")},
        {LinkFolder, QT_TR_NOOP("Link to Source Folder…"), "", "link"},
        {UnlinkFolder, QT_TR_NOOP("Unlink Source Folder")},
        {AddDeltaSector, QT_TR_NOOP("Add Delta Sector")}}},
    {file, {
        {CloseGame, QT_TR_NOOP("Close Game"), "Ctrl+W"},
        {Quit, QT_TR_NOOP("Quit"), "Ctrl+Q"}}},

    {edit, {
        {Undo, QT_TR_NOOP("Undo"), "Ctrl+Z", "undo"},
        {Redo, QT_TR_NOOP("Redo"), "Ctrl+Y; Ctrl+Shift+Z", "redo"}}},
    {edit, {
        {Cut, QT_TR_NOOP("Cut"), "Ctrl+X", "cut"},
        {Copy, QT_TR_NOOP("Copy"), "Ctrl+C", "copy"},
        {Paste, QT_TR_NOOP("Paste"), "Ctrl+V", "paste"},
        {Duplicate, QT_TR_NOOP("Duplicate"), "Ctrl+D", "duplicate"},
        {Delete, QT_TR_NOOP("Delete"), "Del; Backspace", "delete"}}},
    {edit, {
        {SelectAll, QT_TR_NOOP("Select All"), "Ctrl+A"},
        {SelectNone, QT_TR_NOOP("Select None"), "Ctrl+Shift+A"},
        {FindUses, QT_TR_NOOP("Where Is This Used?"), "Ctrl+U", "search"}}},
    {edit, {
        {PaintOutside, QT_TR_NOOP("Edit in Paint Program"), "Ctrl+Shift+E", "brush"},
        {CopyPicture, QT_TR_NOOP("Copy Picture"), "Ctrl+Shift+C"},
        {PastePicture, QT_TR_NOOP("Paste Picture…"), "Ctrl+Shift+V"},
        {ChoosePaintProgram, QT_TR_NOOP("Choose Paint Program…")}}},
    {edit, {
        {Find, QT_TR_NOOP("Find"), "Ctrl+F"},
        {CommandPalette, QT_TR_NOOP("Search Commands…"), "Ctrl+Shift+P", "command"},
        {EditKeys, QT_TR_NOOP("Keys…"), "", "keyboard"}}},

    {view, {
        {ShowLevel, QT_TR_NOOP("Level"), "Alt+1", "level"},
        {ShowEnemies, QT_TR_NOOP("Enemies"), "Alt+2", "enemy"},
        {ShowTiles, QT_TR_NOOP("Tiles"), "Alt+3", "tiles"},
        {ShowMusic, QT_TR_NOOP("Music"), "Alt+4", "music"},
        {ShowArchive, QT_TR_NOOP("Archive"), "Alt+5", "archive"}}},
    {view, {
        {ZoomIn, QT_TR_NOOP("Zoom In"), "Ctrl++; Ctrl+=", "zoom-in"},
        {ZoomOut, QT_TR_NOOP("Zoom Out"), "Ctrl+-", "zoom-out"},
        {ZoomFit, QT_TR_NOOP("Fit Width"), "Ctrl+0"}}},
    {view, {
        {Grid, QT_TR_NOOP("Grid"), "Ctrl+G", "", Kind::Off},
        {OverlayActors, QT_TR_NOOP("Actors"), "", "", Kind::On},
        {OverlayGroups, QT_TR_NOOP("Spawn Groups"), "", "", Kind::On},
        {OverlayLabels, QT_TR_NOOP("Actor Labels"), "", "", Kind::Off},
        {OverlayDestructible, QT_TR_NOOP("Destructible Tiles"), "", "", Kind::Off},
        {OverlayDestroyed, QT_TR_NOOP("Everything Destroyed"), "", "", Kind::Off},
        {OverlayWater, QT_TR_NOOP("Animated Water"), "", "", Kind::Off},
        {OverlaySeams, QT_TR_NOOP("Seams"), "", "seam", Kind::Off},
        {OverlayRun, QT_TR_NOOP("Trail of the Last Run"), "", "", Kind::On},
        {FilterActors, QT_TR_NOOP("Only the Chosen Difficulty's Actors"), "", "filter", Kind::State}}},
    {view, {
        {Pacing, QT_TR_NOOP("Pacing"), "Shift+P", "pulse", Kind::On},
        {Problems, QT_TR_NOOP("Problems"), "Ctrl+Shift+M", "", Kind::State},
        {History, QT_TR_NOOP("History"), "Ctrl+H", "", Kind::State, "Ctrl+Alt+Z"},
        {Changes, QT_TR_NOOP("Changes"), "Ctrl+Shift+H", "", Kind::State},
        {ModList, QT_TR_NOOP("Mods"), "", "", Kind::State},
        {Statistics, QT_TR_NOOP("Statistics…"), "", "chart"}}},
    {view, {
        {DarkTheme, QT_TR_NOOP("Dark Theme"), "", "", Kind::State},
        {LightTheme, QT_TR_NOOP("Light Theme"), "", "", Kind::State},
        {ResetLayout, QT_TR_NOOP("Reset Layout")}}},

    {tools, {
        {BrushTool, QT_TR_NOOP("Brush"), "B", "brush", Kind::State},
        {FillTool, QT_TR_NOOP("Flood Fill"), "F", "fill", Kind::State},
        {ShapeTool, QT_TR_NOOP("Shape"), "P", "shape", Kind::State},
        {SelectTilesTool, QT_TR_NOOP("Select Tiles"), "R", "select-tiles", Kind::State},
        {WandTool, QT_TR_NOOP("Magic Wand"), "W", "wand", Kind::State},
        {SameTileTool, QT_TR_NOOP("Select Same Tile"), "Shift+W", "same-tile", Kind::State},
        {SelectActorsTool, QT_TR_NOOP("Select Actors"), "S", "select-actors", Kind::State},
        {PlaceActorTool, QT_TR_NOOP("Place Actor"), "A", "place-actor", Kind::State}}},
    {tools, {
        {SuggestTool, QT_TR_NOOP("Suggest Tiles"), "T", "bulb", Kind::State},
        {SmartBrushTool, QT_TR_NOOP("Smart Brush"), "M", "smart-brush", Kind::State},
        {NextSuggestion, QT_TR_NOOP("Next Suggestion"), "]"},
        {PreviousSuggestion, QT_TR_NOOP("Previous Suggestion"), "["},
        {SmartFill, QT_TR_NOOP("Smart Fill…"), "Shift+M", "sparkle"},
        {MendSeams, QT_TR_NOOP("Mend Seams"), "", "wrench"}}},
    {tools, {
        {LargerBrush, QT_TR_NOOP("Larger Brush"), "=; +"},
        {SmallerBrush, QT_TR_NOOP("Smaller Brush"), "-"},
        {RandomMix, QT_TR_NOOP("Random Mix"), "D", "random", Kind::State},
        {RoundShapes, QT_TR_NOOP("Ellipse"), "", "ellipse", Kind::Off},
        {HollowShapes, QT_TR_NOOP("Outline Only"), "", "rectangle", Kind::Off},
        {CarryActors, QT_TR_NOOP("Tiles Take Their Actors"), "", "enemy", Kind::On}}},
    {tools, {
        {FillSelection, QT_TR_NOOP("Fill Selection"), "Shift+F", "fill"},
        {SaveStamp, QT_TR_NOOP("Save as Stamp…"), "Ctrl+T", "stamp"}}},

    {level, {
        {PreviousLevel, QT_TR_NOOP("Previous Level"), "Ctrl+PgUp"},
        {NextLevel, QT_TR_NOOP("Next Level"), "Ctrl+PgDown"}}},
    {level, {
        {NewLevel, QT_TR_NOOP("New Level in Place of a Wave…"), "Ctrl+N", "add"},
        {CopyLevel, QT_TR_NOOP("Copy Level To…"), "", "copy"},
        {SwapLevels, QT_TR_NOOP("Swap Level With…"), "", "reverse"},
        {NameLevel, QT_TR_NOOP("Name Level…"), "F2", "text"}}},
    {level, {
        {InsertRows, QT_TR_NOOP("Insert Rows…")},
        {DeleteRows, QT_TR_NOOP("Delete Rows…")},
        {ShiftRows, QT_TR_NOOP("Shift Rows…")}}},
    {level, {
        {ExportLevelPicture, QT_TR_NOOP("Export Level as PNG…"), "", "picture"},
        {ExportLevel, QT_TR_NOOP("Export Level as JSON…"), "", "export"},
        {ImportLevel, QT_TR_NOOP("Import Level from JSON…"), "", "import"}}},

    {actors, {
        {Populate, QT_TR_NOOP("Populate…"), "Shift+A", "sparkle"}}},
    {actors, {
        {GateEasy, QT_TR_NOOP("Gate: Easy"), "Shift+E"},
        {GateMedium, QT_TR_NOOP("Gate: Medium"), "Shift+D"},
        {GateHard, QT_TR_NOOP("Gate: Hard"), "Shift+H"},
        {GradeGates, QT_TR_NOOP("Gate: Graded"), "Shift+R"}}},
    {actors, {
        {NextVariant, QT_TR_NOOP("Next Variant"), "V"},
        {PreviousVariant, QT_TR_NOOP("Previous Variant"), "Shift+V"},
        {StaggeredStreams, QT_TR_NOOP("Stagger Streams"), "Z", "stagger", Kind::Off},
        {MirroredTwins, QT_TR_NOOP("Place on Both Sides"), "Shift+X", "mirror", Kind::Off}}},
    {actors, {
        {Group, QT_TR_NOOP("Group"), "G", "group"},
        {Ungroup, QT_TR_NOOP("Ungroup"), "Shift+G", "ungroup"},
        {MakeHead, QT_TR_NOOP("Make Head"), "H", "head"},
        {Mirror, QT_TR_NOOP("Mirror"), "X", "mirror"}}},
    {actors, {
        {AlignLeft, QT_TR_NOOP("Align Left"), "", "align-left"},
        {AlignCentre, QT_TR_NOOP("Align Centre"), "", "align-centre"},
        {AlignRight, QT_TR_NOOP("Align Right"), "", "align-right"},
        {AlignTop, QT_TR_NOOP("Align Top"), "", "align-top"},
        {AlignMiddle, QT_TR_NOOP("Align Middle"), "", "align-middle"},
        {AlignBottom, QT_TR_NOOP("Align Bottom"), "", "align-bottom"},
        {SpreadAcross, QT_TR_NOOP("Spread over Columns"), "", "spread-across"},
        {SpreadAlong, QT_TR_NOOP("Spread over Rows"), "", "spread-along"}}},
    {actors, {
        {PlaceAnother, QT_TR_NOOP("Place Another Like It"), "", "place-actor"},
        {EditType, QT_TR_NOOP("Edit Enemy Type"), "E", "enemy"}}},

    {preview, {
        {PlayPreview, QT_TR_NOOP("Play or Pause"), "K", "play"},
        {PlayFromRow, QT_TR_NOOP("Preview from This Row"), "Shift+K"},
        {StepBack, QT_TR_NOOP("Step Back"), ",", "step-back"},
        {StepForward, QT_TR_NOOP("Step Forward"), ".", "step-forward"}}},
    {preview, {
        {LoopPreview, QT_TR_NOOP("Loop"), "L", "loop", Kind::State},
        {LoopStart, QT_TR_NOOP("Start Loop Here"), "I"},
        {LoopEnd, QT_TR_NOOP("End Loop Here"), "O"}}},
    {preview, {
        {PreviewMusic, QT_TR_NOOP("With Music"), "", "volume", Kind::On},
        {WhatIf, QT_TR_NOOP("What-If Mode"), "", "target", Kind::State},
        {ResetWhatIf, QT_TR_NOOP("Forget What-Ifs"), "", "restart"},
        {LargePreview, QT_TR_NOOP("Large Preview"), "Shift+L", "expand", Kind::State}}},

    {enemy, {
        {NewEnemy, QT_TR_NOOP("New Enemy"), "", "add"},
        {NewEnemyFromArt, QT_TR_NOOP("New Enemy from Art…"), "", "picture"},
        {NameType, QT_TR_NOOP("Name Enemy Type…"), "Shift+F2", "text"},
        {MakeVariant, QT_TR_NOOP("Make Variant for Selected Actors")},
        {CopyToBank, QT_TR_NOOP("Copy to Another Bank…")},
        {PlaceEnemy, QT_TR_NOOP("Place in Level"), "", "place-actor"},
        {LargeTestFlight, QT_TR_NOOP("Large Test Flight"), "Shift+L", "expand", Kind::State}}},
    {enemy, {
        {ReplaceEnemyArt, QT_TR_NOOP("Replace Art…"), "", "import"},
        {ExportEnemyPicture, QT_TR_NOOP("Export Picture…")},
        {ExportEnemyAnimation, QT_TR_NOOP("Export Animation…")},
        {ExportEnemyBank, QT_TR_NOOP("Export All Enemy Art…")}}},
    {enemy, {
        {ImportEnemyTable, QT_TR_NOOP("Import Enemy Table…"), "", "import"},
        {ExportEnemyTable, QT_TR_NOOP("Export Enemy Table…"), "", "export"}}},

    {tile, {
        {MakeDestructible, QT_TR_NOOP("Make Destructible…"), "", "burst"},
        {MakeIndestructible, QT_TR_NOOP("Make Indestructible"), "", "shield"}}},
    {tile, {
        {AddTiles, QT_TR_NOOP("Add Tiles from Art…"), "", "add"},
        {ReplaceTileArt, QT_TR_NOOP("Replace Tile Art…"), "", "picture"},
        {AddWrecks, QT_TR_NOOP("Add Wrecks from Art…")},
        {DeleteUnusedTiles, QT_TR_NOOP("Delete Unused Added Tiles")},
        {ExportTilePicture, QT_TR_NOOP("Export Tile…")},
        {ExportTileBank, QT_TR_NOOP("Export All Tiles…")},
        {ExportPalette, QT_TR_NOOP("Export Palette…")}}},
    {tile, {
        {ImportTileTable, QT_TR_NOOP("Import Tile Table…"), "", "import"},
        {ExportTileTable, QT_TR_NOOP("Export Tile Table…"), "", "export"}}},

    {music, {
        {PlaySong, QT_TR_NOOP("Play or Pause"), "K", "play"},
        {StopSong, QT_TR_NOOP("Stop"), "Shift+K", "stop"}}},
    {music, {
        {ImportSong, QT_TR_NOOP("Replace Song…"), "", "import"},
        {MixSong, QT_TR_NOOP("Mix Song…"), "", "piano"},
        {ExportSong, QT_TR_NOOP("Export Song…"), "", "export"},
        {SwapSongs, QT_TR_NOOP("Swap Song With…"), "", "reverse"},
        {RestoreSong, QT_TR_NOOP("Restore Original Song"), "", "restart"}}},
    {music, {
        {ImportInstruments, QT_TR_NOOP("Replace Instrument Bank…"), "", "import"},
        {ExportInstruments, QT_TR_NOOP("Export Instrument Bank…"), "", "export"}}},
    {music, {
        {ImportEffect, QT_TR_NOOP("Replace Sound Effect…"), "", "import"},
        {TrimEffect, QT_TR_NOOP("Trim Sound Effect…"), "", "cut"},
        {ExportEffect, QT_TR_NOOP("Export Sound Effect…"), "", "export"}}},

    {archive, {
        {ImportItem, QT_TR_NOOP("Replace…"), "", "import"},
        {ExportItem, QT_TR_NOOP("Export…"), "", "export"},
        {ImportFrames, QT_TR_NOOP("Replace All Frames…")},
        {ExportFrames, QT_TR_NOOP("Export All Frames…")}}},
    {archive, {
        {ReplaceRaw, QT_TR_NOOP("Replace Raw Data…")},
        {AppendItem, QT_TR_NOOP("Append Item…"), "", "add"},
        {ExtractSelected, QT_TR_NOOP("Extract Selected…")},
        {ExtractAll, QT_TR_NOOP("Extract All…"), "", "archive"}}},

    {game, {
        {Play, QT_TR_NOOP("Play"), "F6", "play"},
        {PlayFromStart, QT_TR_NOOP("Play from the Start"), "Shift+F6"},
        {PlayAgain, QT_TR_NOOP("Play Again"), "F7", "restart"},
        {PlaySettings, QT_TR_NOOP("Loadout and Keys…"), "", "shield"}}},
    {game, {
        {ReplayRun, QT_TR_NOOP("Show the Run in the Preview"), "", "film", Kind::State},
        {TakeOver, QT_TR_NOOP("Take Over Here"), "Shift+F7", "gamepad"},
        {SaveRun, QT_TR_NOOP("Save Run as Input Script…"), "", "export"},
        {OpenRun, QT_TR_NOOP("Open Input Script…"), "", "import"},
        {SaveRecording, QT_TR_NOOP("Replace a Recording with the Run…")},
        {ForgetRun, QT_TR_NOOP("Forget the Run"), "", "close"}}},
    {game, {
        {TestInGame, QT_TR_NOOP("Test in Game"), "F5", "gamepad"},
        {TestFromRow, QT_TR_NOOP("Test from This Row"), "Shift+F5"},
        {WatchInGame, QT_TR_NOOP("Watch in Game"), "Ctrl+F5", "", Kind::Plain, "Alt+F5"},
        {StopTest, QT_TR_NOOP("Stop the Game"), "", "stop"}}},
    {game, {
        {TestSettings, QT_TR_NOOP("Test Settings…")}}},

    {help, {
        {Manual, QT_TR_NOOP("Manual"), "F1"},
        {About, QT_TR_NOOP("About Raptor Editor")}}},
};
// clang-format on

} // namespace

std::span<const Section> sections() {
    return table;
}

} // namespace raptor::commands
