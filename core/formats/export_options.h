#pragma once

#include "core/base/json/json.h"
#include "core/legend/legend.h"

#include <QStringList>

#include <functional>

namespace tw {

/// What is exported: a target's `of`.
enum class ExportSubject { Levels, Boards, Tiles, World };

enum class LevelOrder { Name, Natural };
enum class Engine { Any, Phaser, Pygame, Godot };
enum class PaperSize { A4, Letter };

constexpr int defaultAtlasSize = 4096;

/// What a command's flags, a target's keys and the export dialog set.
struct ExportOptions {
    // How the source is read.
    QString legendPath; ///< Empty to look for one.
    LegendOverrides overrides;
    std::optional<LevelOrder> order;
    QString backdrop;
    Json boardKeys = Json::object(); ///< For setBoardOption().
    QString dataFolder;

    // How it is written.
    bool pretty = false;
    bool verbatim = false;
    QStringList layers; ///< Empty for all that are visible.
    Engine engine = Engine::Any;
    std::optional<int> extrude;
    bool sharedTiles = false;
    double zoom = 1;
    bool gridLines = false;
    bool coordinates = false;
    QString labels; ///< The field to write on each object.
    std::optional<double> cellMm;
    PaperSize paper = PaperSize::A4;
    std::optional<double> resize;
    bool noBorder = false;
    std::optional<int> atlasSize;

    /// How many times a tile's edge pixels are repeated around it.
    [[nodiscard]] int extrusion() const { return extrude.value_or(engine == Engine::Phaser ? 1 : 0); }
};

/// A row of the one table behind flags, target keys and the fields of dialogs.
struct ExportOption {
    enum class Kind {
        Flag,
        Switch, ///< On, off, or left to the source.
        Whole,
        Number,
        Choice,
        Names, ///< A list, or one text with commas.
        Path,
        Text,
    };

    QString key; ///< As a target has it. The flag has hyphens.
    Kind kind = Kind::Flag;
    QString label;
    QString help;
    /// Stores a value of the right kind. Returns what was expected instead, or an empty string.
    std::function<QString(ExportOptions &, const Json &)> store;
    double low = 0;
    double high = 0;
    QStringList choices;
    QString placeholder;

    [[nodiscard]] QString flag() const { return "--" + QString(key).replace('_', '-'); }
    /// Checks the kind and the range, and stores the value. A path is relative to the file `owner`, if there is one.
    [[nodiscard]] QString set(ExportOptions &options, const Json &value, const QString &owner = {}) const;
};

using ExportOptionRows = std::vector<const ExportOption *>;

/// Those that say how the source is read, and so go with every format.
ExportOptionRows readingOptions(ExportSubject subject);
/// Those that a format may list.
const std::vector<ExportOption> &writingOptions();

} // namespace tw
