#pragma once

#include "core/board/squares/squares.h"
#include "core/legend/matcher.h"
#include "ui/board/square_index.h"
#include "ui/document/latest_job.h"

namespace tw {

/// Keeps a board's result up with its edits. The squares follow at once; scanning the point map and searching for the
/// route happen in the background, and meanwhile the last scan and the last order stand in.
class BoardSolver : public QObject {
    Q_OBJECT

public:
    explicit BoardSolver(Jobs &jobs) : m_scanning(jobs), m_routing(jobs), m_checking(jobs) {}

    /// `legend` may be null.
    void solve(Board board, std::shared_ptr<const Matcher> legend);
    /// Reads the images again.
    void rescan();
    /// Takes up what the user cancelled.
    void resume();

    /// Never null. An edit replaces it and never changes it.
    [[nodiscard]] const std::shared_ptr<const BoardResult> &result() const { return m_result; }
    [[nodiscard]] const Scan &scan() const { return *m_scan; }
    [[nodiscard]] const SquareIndex &index() const { return m_index; }
    /// A square's place on the path, from 0; -1 if it is off it.
    [[nodiscard]] int stopOf(int square) const { return m_stops[square]; }

    /// Whether the result is what a conversion gives.
    [[nodiscard]] bool isSettled() const { return m_routed && m_scanned && !m_scanError; }
    [[nodiscard]] Diagnostics diagnostics() const;

signals:
    void changed();
    /// Comes before changed().
    void scanned();
    void cancelled();
    /// There are more diagnostics for the same result.
    void checked();

private:
    void finishScan(Result<Scan> scan);
    void place();
    void startRouting(const RouteRequest &request);
    void keepLastOrder(BoardResult &placed) const;
    void publish(BoardResult result);

    Board m_board;
    std::shared_ptr<const Matcher> m_legend;

    std::shared_ptr<const Scan> m_scan = std::make_shared<Scan>();
    QString m_scannedMap;
    LatestJob m_scanning;
    bool m_hasBoard = false;
    bool m_scanned = false;
    std::optional<Diagnostic> m_scanError;

    RouteRequest m_request;
    std::optional<Route> m_answer; ///< To that request.
    LatestJob m_routing;
    bool m_routed = false;
    std::optional<Diagnostic> m_error;

    std::shared_ptr<const BoardResult> m_result = std::make_shared<BoardResult>();
    SquareIndex m_index;
    std::vector<int> m_stops;

    LatestJob m_checking;
    Diagnostics m_slips;
};

} // namespace tw
