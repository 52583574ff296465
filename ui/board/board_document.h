#pragma once

#include "core/board/board_edit.h"
#include "ui/art/legend_binding.h"
#include "ui/board/square_keys.h"
#include "ui/document/gesture.h"

namespace tw {

struct BoardState {
    Board board;                            ///< Its own path is left empty, and so is its legend's while that is open.
    std::shared_ptr<LegendDocument> legend; ///< Never null.
    SquareKeys selection;

    [[nodiscard]] qsizetype bytes() const
    {
        const size_t total = board.corrections.size() * sizeof(Correction) + board.links.size() * sizeof(SquareLink) +
                             board.markers.size() * sizeof(KnownMarker) + selection.size() * sizeof(SquareKey);
        return static_cast<qsizetype>(total);
    }
    /// Selecting is no edit.
    bool operator==(const BoardState &other) const { return board == other.board && legend == other.legend; }
};

/// A board file, its legend and its live result. The images are only ever read.
class BoardDocument : public Document, private GestureSubject<BoardState> {
    Q_OBJECT

public:
    static constexpr const char *kindId = "board";

    /// A `legend` stands in for the file that the board names.
    BoardDocument(Workspace &workspace, Board board, Diagnostics warnings = {},
                  const std::shared_ptr<LegendDocument> &legend = {});

    /// As shown, which during a gesture is ahead of the undo stack.
    [[nodiscard]] const Board &board() const { return m_shown; }
    [[nodiscard]] const BoardResult &result() const { return *m_solver.result(); }
    [[nodiscard]] const BoardSolver &solver() const { return m_solver; }
    [[nodiscard]] const ArtLoader &art() const { return m_binding.art(); }
    [[nodiscard]] Diagnostics diagnostics() const;

    /// The board's legend or, for a board without one, a proposal that comes into use once it is edited.
    [[nodiscard]] const std::shared_ptr<LegendDocument> &legendDocument() const { return m_state.legend; }
    /// Null while there is only the proposal.
    [[nodiscard]] std::shared_ptr<LegendDocument> legendInUse() const;
    /// The legend entry that squares of a type belong to, or -1.
    [[nodiscard]] int entryOf(const SquareType &type) const;
    /// An empty path leaves the board without one.
    Status useLegend(const QString &path);

    /// Ascending.
    [[nodiscard]] const std::vector<int> &selection() const { return m_selection; }
    [[nodiscard]] bool isSelected(int square) const;
    void select(std::vector<int> squares);
    [[nodiscard]] SquareKeys keysOf(const std::vector<int> &squares, QPoint movedBy = {}) const
    {
        return keysOfSquares(result(), squares, movedBy);
    }
    /// Skips the keys whose squares are gone.
    [[nodiscard]] std::vector<int> squaresOf(const SquareKeys &keys) const { return squaresOfKeys(m_solver, keys); }

    [[nodiscard]] BoardEdit beginEdit() const { return {m_shown, result()}; }
    /// One undo step, which also restores the selection. Quick edits with one non-empty `mergeKey` are one step.
    void edit(const QString &text, Board after, const std::optional<SquareKeys> &selection = {},
              const QString &mergeKey = {});
    [[nodiscard]] Gesture<BoardState> &gesture() { return m_gesture; }
    /// Within a gesture.
    void preview(Board board, SquareKeys selection);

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
    [[nodiscard]] std::vector<const ExportFormat *> exportFormats() const override;
    [[nodiscard]] Exporter exporter(const ExportFormat &format, const ExportRequest &request) const override;

signals:
    void selectionChanged();
    /// The point map or the backdrop changed on disk.
    void imagesChanged();

protected:
    /// Not told by the undo stack, which also holds the legend's steps.
    [[nodiscard]] bool hasEdits() const override { return m_hasEdits; }
    void becameClean(const QString &previousPath) override;

private:
    [[nodiscard]] const BoardState &shownState() const override { return m_state; }
    void showState(const BoardState &state) override;
    void recordStep(const QString &text, const BoardState &before, const QString &mergeKey) override;

    [[nodiscard]] BoardState stateOf(Board board);
    [[nodiscard]] BoardState stateWith(Board board, SquareKeys selection) const;
    [[nodiscard]] std::shared_ptr<LegendDocument> unusedProposal() const;
    void solve();
    void followResult();
    void followSelection();
    void proposeLegend();

    BoardState m_state;
    BoardState m_saved;
    bool m_hasEdits = false;
    Gesture<BoardState> m_gesture{*this};
    Board m_shown;
    std::weak_ptr<LegendDocument> m_shownLegend;
    Diagnostics m_warnings;
    std::optional<Diagnostic> m_legendError;
    std::vector<int> m_selection;
    BoardSolver m_solver;
    LegendBinding m_binding;
};

/// Reads a board file's bytes.
Result<Board> decodeBoard(const QByteArray &bytes, const QString &path, Diagnostics &warnings);

} // namespace tw
