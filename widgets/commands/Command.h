#pragma once

#include <QObject>

#include <span>

namespace raptor::commands {
Q_NAMESPACE

/// Everything that the user can ask for by menu, toolbar, key or command palette.
/// The settings store rebound keys and toggles under these names, so never rename one.
enum class Command : std::uint8_t {
    OpenFolder,
    OpenArchive,
    OpenDemo,
    Save,
    SaveAs,
    Backups,
    ImportMod,
    ExportMod,
    AddDeltaSector,
    Play,
    PlayFromStart,
    PlayAgain,
    PlaySettings,
    ReplayRun,
    TakeOver,
    SaveRun,
    OpenRun,
    SaveRecording,
    ForgetRun,
    TestInGame,
    TestFromRow,
    WatchInGame,
    StopTest,
    TestSettings,
    CloseGame,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    SelectNone,
    Find,
    FindUses,
    CommandPalette,
    EditKeys,
    ShowLevel,
    ShowEnemies,
    ShowTiles,
    ShowMusic,
    ShowArchive,
    ZoomIn,
    ZoomOut,
    ZoomFit,
    Grid,
    OverlayActors,
    OverlayGroups,
    OverlayLabels,
    OverlayDestructible,
    OverlayDestroyed,
    OverlayWater,
    OverlaySeams,
    OverlayRun,
    FilterActors,
    Pacing,
    Problems,
    History,
    Changes,
    Statistics,
    DarkTheme,
    LightTheme,
    ResetLayout,
    BrushTool,
    FillTool,
    ShapeTool,
    SelectTilesTool,
    WandTool,
    SameTileTool,
    SelectActorsTool,
    PlaceActorTool,
    SuggestTool,
    SmartBrushTool,
    NextSuggestion,
    PreviousSuggestion,
    SmartFill,
    MendSeams,
    RandomMix,
    RoundShapes,
    HollowShapes,
    CarryActors,
    FillSelection,
    SaveStamp,
    PreviousLevel,
    NextLevel,
    NewLevel,
    CopyLevel,
    SwapLevels,
    InsertRows,
    DeleteRows,
    ShiftRows,
    ExportLevelPicture,
    ExportLevel,
    ImportLevel,
    Group,
    Ungroup,
    MakeHead,
    Mirror,
    AlignLeft,
    AlignCentre,
    AlignRight,
    AlignTop,
    AlignMiddle,
    AlignBottom,
    SpreadAcross,
    SpreadAlong,
    EditType,
    MakeVariant,
    PlayPreview,
    PlayFromRow,
    StepBack,
    StepForward,
    LoopPreview,
    LoopStart,
    LoopEnd,
    PreviewMusic,
    WhatIf,
    ResetWhatIf,
    LargePreview,
    NewEnemy,
    NewEnemyFromArt,
    CopyToBank,
    PlaceEnemy,
    LargeTestFlight,
    ReplaceEnemyArt,
    ExportEnemyPicture,
    ExportEnemyAnimation,
    ExportEnemyBank,
    ImportEnemyTable,
    ExportEnemyTable,
    MakeDestructible,
    MakeIndestructible,
    AddTiles,
    ReplaceTileArt,
    ExportTilePicture,
    ExportTileBank,
    ImportTileTable,
    ExportTileTable,
    ExportPalette,
    PlaySong,
    StopSong,
    ImportSong,
    ExportSong,
    SwapSongs,
    RestoreSong,
    ImportInstruments,
    ExportInstruments,
    ImportEffect,
    ExportEffect,
    ImportItem,
    ExportItem,
    ImportFrames,
    ExportFrames,
    ReplaceRaw,
    AppendItem,
    ExtractSelected,
    ExtractAll,
    Manual,
    About,
};
Q_ENUM_NS(Command)

enum class Kind : std::uint8_t {
    Plain,
    /// A toggle that the settings remember, off or on at first.
    Off,
    On,
    /// A toggle whose state belongs to the one who handles it.
    State,
};

struct Spec {
    Command command;
    const char* text;
    const char* keys = "";
    const char* icon = "";
    Kind kind = Kind::Plain;
};

/// Commands that stand together in a menu, between separators.
struct Section {
    const char* menu;
    std::initializer_list<Spec> specs;
};

/// In the order of the menus.
std::span<const Section> sections();

} // namespace raptor::commands

namespace raptor {
using commands::Command;
}
