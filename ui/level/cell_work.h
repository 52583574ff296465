#pragma once

#include "ui/level/document/level_document.h"

#include <tuple>
#include <utility>

namespace tw {

/// Work on a level's cells that a mouse or key handler starts, and so cannot wait for. On few cells it is done at
/// once. On many it is done in the background, and dropped if the level or the selection changes meanwhile.
class CellWork {
public:
    explicit CellWork(LevelDocument &document);

    [[nodiscard]] static bool isMuch(QSize cells, qsizetype layers = 1);

    /// `work()` must refer to nothing but its own copies.
    template <typename Work, typename Done>
    void run(const QString &title, bool much, const Work &work, const Done &done)
    {
        if (!much) {
            cancel();
            done(work());
            return;
        }
        m_job.start(
            title, [work](Progress &) { return work(); },
            [this, done, start = moment()](auto &&result) {
                if (moment() == start)
                    done(std::forward<decltype(result)>(result));
            });
    }

    void cancel() { m_job.cancel(); }

private:
    [[nodiscard]] std::tuple<quint64, LayerId, Selection> moment() const;

    LevelDocument &m_document;
    LatestJob m_job;
};

} // namespace tw
