#pragma once

#include "core/grid/grid.h"
#include "core/level/loaded_level.h"
#include "core/level/meaning/census.h"
#include "core/level/text/level_text.h"
#include "ui/art/art_loader.h"
#include "ui/legend/legend_document.h"

namespace tw {

/// What is worked out from a level and its legend, and then kept up to date a chunk at a time.
struct LevelAnalysis {
    LevelAnalysis(const CellImage &level, const std::shared_ptr<const Matcher> &legend);

    std::shared_ptr<const Matcher> matcher;
    Meanings meanings;
    Census census;
    LevelText text;
};

using Selection = std::shared_ptr<const CellSet>;

/// What an undo step restores. Both parts are cheap to copy.
struct LevelState {
    CellImage level;
    Selection selection = std::make_shared<const CellSet>();
};

/// The file that a level was last read from or written to, as far as that decides what a save over it would lose.
struct LevelFile {
    QString path;
    ImageFormat format = ImageFormat::Png;
    bool animated = false;
    bool deep = false; ///< It has 16-bit samples whose low bytes were not read.
    bool indexed = false;

    static LevelFile of(const QString &path, const ImageInfo &info);
};

class LevelDocument : public Document {
    Q_OBJECT

public:
    static constexpr const char *kindId = "level";

    LevelDocument(Workspace &workspace, const QString &path, CellImage level,
                  const std::shared_ptr<LegendDocument> &legend);

    [[nodiscard]] const LevelState &state() const { return m_state; }
    [[nodiscard]] const CellImage &level() const { return m_state.level; }
    [[nodiscard]] const CellSet &selection() const { return *m_state.selection; }
    [[nodiscard]] const Legend &legend() const { return m_analysis->matcher->legend(); }
    [[nodiscard]] const std::shared_ptr<LegendDocument> &legendDocument() const { return m_legend; }
    /// Replaced whenever changed() reports everything, so do not keep it.
    [[nodiscard]] LevelAnalysis &analysis() const { return *m_analysis; }
    [[nodiscard]] MatchedCells matchedCells() const { return {path(), level(), m_analysis->matcher}; }
    [[nodiscard]] LoadedLevel loaded() const { return LoadedLevel::ofCells(matchedCells()); }
    /// Counts up whenever the cells change.
    [[nodiscard]] quint64 revision() const { return m_revision; }

    /// Document coordinates are this grid's pixels.
    [[nodiscard]] const Grid &grid() const { return m_grid; }
    [[nodiscard]] const ArtLoader &art() const { return m_art; }

    /// Shows a level at once, with no undo step: for a gesture in progress.
    void show(const CellImage &level);
    void select(CellSet cells);
    void restore(const LevelState &state);
    /// Makes everything shown since `before` one undo step, if the level differs.
    void commit(const QString &text, const LevelState &before);
    /// Shows and commits.
    void edit(const QString &text, const CellImage &level);

    /// For a level made from a recovery copy, which is always a PNG at one pixel a cell.
    void applyRecoveryState(const QVariantMap &state);

    /// As an undo step. The choice is remembered for this image.
    void useLegend(const std::shared_ptr<LegendDocument> &legend);

    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    [[nodiscard]] Encoder recoverySnapshot() const override;
    [[nodiscard]] QVariantMap recoveryState() const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override;
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const override;
    [[nodiscard]] std::vector<std::shared_ptr<Document>> companions() const override { return {m_legend}; }
    [[nodiscard]] QStringList dependencies() const override;
    void dependenciesChanged(const QStringList &paths) override;
    [[nodiscard]] std::vector<FileType> exportTypes() const override;
    [[nodiscard]] Exporter exporter(const QString &target) const override;

signals:
    /// `area` holds the cells that were or are selected.
    void selectionChanged(const QRect &area);
    /// The size, the kind or the cell size of the grid changed.
    void gridChanged(const tw::Grid &previous);

protected:
    [[nodiscard]] bool hasEdits() const override { return m_hasEdits; }
    void becameClean(const QString &previousPath) override;

private:
    friend class LevelCommand;

    void setSelection(Selection selection);
    void setLegendDocument(const std::shared_ptr<LegendDocument> &legend);
    void followLegend();
    void rememberLegend();
    void tellOfDistantLegend();
    /// The same image at the scale that the legend asks for, if it can be read that way.
    CellImage atLegendScale(const CellImage &level);
    void analyse(CellImage level);
    void updateGrid();
    void updateHasEdits();
    [[nodiscard]] ImageFormat formatFor(const QString &path) const;

    LevelState m_state;
    CellImage m_saved;
    bool m_hasEdits = false;
    LevelFile m_file;
    quint64 m_revision = 0;
    std::shared_ptr<LegendDocument> m_legend;
    std::unique_ptr<LevelAnalysis> m_analysis;
    ArtLoader m_art{workspace()};
    Grid m_grid;
};

/// Decodes an image file's bytes while the window stays alive, at one pixel a cell.
Result<CellImage> decodeCellImage(Workspace &workspace, const QByteArray &bytes, const QString &path);

} // namespace tw
