#pragma once

#include "core/board/board_conversion.h"
#include "core/board/board_edit.h"
#include "ui/art/art_loader.h"
#include "ui/board/board_solver.h"
#include "ui/legend/legend_document.h"

namespace tw {

/// Finds a square again after an edit has renumbered them.
struct SquareKey {
    QRect box;
    int marker = -1;
};

using SquareKeys = std::vector<SquareKey>;

/// A board file, its legend and its live result. The images are only ever read.
class BoardDocument : public Document {
    Q_OBJECT

public:
    static constexpr const char *kindId = "board";

    /// A `legend` stands in for the file that the board names.
    BoardDocument(Workspace &workspace, Board board, Diagnostics warnings = {},
                  std::shared_ptr<LegendDocument> legend = {});

    /// As shown, which during a gesture is ahead of the undo stack.
    [[nodiscard]] const Board &board() const { return m_shown; }
    [[nodiscard]] const BoardResult &result() const { return *m_solver.result(); }
    [[nodiscard]] const BoardSolver &solver() const { return m_solver; }
    [[nodiscard]] const ArtLoader &art() const { return m_art; }
    [[nodiscard]] Diagnostics diagnostics() const;

    /// The board's legend or, for a board without one, a proposal that comes into use once it is edited.
    [[nodiscard]] const std::shared_ptr<LegendDocument> &legendDocument() const { return m_state.legend; }
    /// The legend entry that squares of a type belong to, or -1.
    [[nodiscard]] int entryOf(const SquareType &type) const;
    /// An empty path leaves the board without one.
    Status useLegend(const QString &path);

    /// Ascending.
    [[nodiscard]] const std::vector<int> &selection() const { return m_selection; }
    [[nodiscard]] bool isSelected(int square) const;
    void select(std::vector<int> squares);
    [[nodiscard]] SquareKeys keysOf(const std::vector<int> &squares, QPoint movedBy = {}) const;
    /// Skips the keys whose squares are gone.
    [[nodiscard]] std::vector<int> squaresOf(const SquareKeys &keys) const;

    [[nodiscard]] BoardEdit beginEdit() const { return {m_shown, result()}; }
    /// One undo step, which also restores the selection. Quick edits with one non-empty `mergeKey` are one step.
    void edit(const QString &text, Board after, std::optional<SquareKeys> selection = {}, const QString &mergeKey = {});
    /// Shows a gesture's state with no undo step, until commitPreview() or dropPreview().
    void preview(Board board, SquareKeys selection);
    void commitPreview(const QString &text);
    void dropPreview();

    [[nodiscard]] Encoder snapshot(const QString &path) const override;
    Status reload(const QByteArray &bytes) override;
    [[nodiscard]] std::vector<FileType> saveTypes() const override;
    [[nodiscard]] QString suggestedPath() const override;
    [[nodiscard]] QString homeFile() const override { return isUntitled() ? m_shown.pointMap : path(); }
    [[nodiscard]] std::optional<SaveAlternative> alternativeTo(const QString &path,
                                                               const std::optional<Diagnostic> &failure) const override;
    [[nodiscard]] std::vector<std::shared_ptr<Document>> companions() const override;
    [[nodiscard]] QStringList dependencies() const override;
    void dependenciesChanged(const QStringList &paths) override;
    [[nodiscard]] std::vector<FileType> exportTypes() const override;
    [[nodiscard]] Exporter exporter(const QString &target) const override;
    /// Writes a new point map that holds the corrections.
    [[nodiscard]] Exporter pointMapExporter(const QString &target) const;

signals:
    void selectionChanged();
    /// The point map or the backdrop changed on disk.
    void imagesChanged();

protected:
    void becameClean(const QString &previousPath) override;

private:
    struct State {
        Board board; ///< Its own path is left empty, and so is its legend's while that is open.
        std::shared_ptr<LegendDocument> legend; ///< Never null.
        SquareKeys selection;

        bool operator==(const State &other) const { return board == other.board && legend == other.legend; }
    };

    [[nodiscard]] State stateOf(Board board);
    [[nodiscard]] std::shared_ptr<LegendDocument> unusedProposal() const;
    void push(const QString &text, State after, const QString &mergeKey = {});
    void setState(const State &state);
    void show(Board board);
    void followLegendFile();
    void followResult();
    void proposeLegend();
    [[nodiscard]] std::shared_ptr<LegendDocument> legendInUse() const;
    [[nodiscard]] std::function<Result<ConvertedBoard>(Progress &)> conversion() const;

    State m_state;
    Board m_shown;
    std::weak_ptr<LegendDocument> m_shownLegend;
    bool m_previewing = false;
    Diagnostics m_warnings;
    std::optional<Diagnostic> m_legendError;
    SquareKeys m_selectedKeys;
    std::vector<int> m_selection;
    BoardSolver m_solver;
    ArtLoader m_art;
};

/// Reads a board file's bytes.
Result<Board> decodeBoard(const QByteArray &bytes, const QString &path, Diagnostics &warnings);

} // namespace tw
