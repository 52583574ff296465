#pragma once

#include "core/formats/export_job.h"

namespace tw {

struct ConvertedBoard;
struct LoadedLevel;
struct LoadedWorld;

/// A row of the one table behind --format, a project's targets and the editor's menus and dialogs. A format that holds
/// several subjects has a row for each.
struct ExportFormat {
    template <typename Source>
    using Writer = Result<ExportFiles> (*)(const Source &, ExportJob &);

    ExportSubject subject = ExportSubject::Levels;
    QString id;
    QString extension; ///< Without the dot.
    QString (*name)() = nullptr;
    QStringList options; ///< Keys of writingOptions().
    /// What follows the target's stem in the names of side files, each of which may be numbered: "-tiles.png". A
    /// format that has any needs a target.
    QStringList sideFiles;
    /// The one for its subject. Tiles are not loaded as a whole, and have none.
    Writer<LoadedLevel> level = nullptr;
    Writer<ConvertedBoard> board = nullptr;
    Writer<LoadedWorld> world = nullptr;

    [[nodiscard]] ExportOutputs outputs(const QString &target) const;
    /// Those that levels share; see ExportRequest::sharedStem.
    [[nodiscard]] ExportOutputs sharedOutputs(const QString &sharedStem) const;
    /// Whether writing it needs fonts, which the command line only loads on demand.
    [[nodiscard]] bool drawsText(const ExportOptions &given) const;
    /// In the table's order, and without readingOptions().
    [[nodiscard]] ExportOptionRows optionRows() const;
};

/// As outputs(), with the maps that a Tiled world has beside it.
ExportOutputs worldOutputs(const ExportFormat &format, const QString &target, const QStringList &levelNames);

/// The default comes first.
using ExportFormats = std::vector<const ExportFormat *>;
ExportFormats formatsOf(ExportSubject subject);
ExportFormats levelFormats();
ExportFormats boardFormats();

/// The format with the id `name`, or null if there is none. Without a name: that of the target's extension, else the
/// default.
const ExportFormat *chooseFormat(const ExportFormats &formats, const QString &name, const QString &target);
QStringList formatIds(const ExportFormats &formats);
QString unknownFormatMessage(const ExportFormats &formats, const QString &name);

/// Every option of a subject: those of reading it, then those that any of its formats takes.
ExportOptionRows optionsOf(ExportSubject subject);

/// These write nothing after an error, or if a file would replace one that the export is made from.
Outcome exportLevel(const LoadedLevel &level, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress);
Outcome exportBoard(const ConvertedBoard &board, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress);
Outcome exportWorld(const LoadedWorld &world, const ExportFormat &format, const ExportRequest &request,
                    Progress &progress);

} // namespace tw
