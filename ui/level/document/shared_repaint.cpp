#include "ui/level/document/shared_repaint.h"

#include "core/base/tr.h"
#include "ui/legend/legend_patch.h"
#include "ui/level/document/level_command.h"

#include <QTimer>

namespace tw {
namespace {

class RepaintStep;

struct SharedRepaint {
    struct Member {
        QString title;
        RepaintStep *step = nullptr; ///< Null once its tab is closed or its history has dropped it.
    };

    std::shared_ptr<LegendDocument> legendDocument;
    LegendPatch legend;
    std::vector<Member> members;
    bool moving = true; ///< One step is taking the others along.
};

/// One level's part of it.
class RepaintStep : public UndoStep {
public:
    RepaintStep(const std::shared_ptr<LevelDocument> &document, const QString &text, const LevelState &before,
                std::shared_ptr<SharedRepaint> shared)
        : UndoStep(text),
          m_document(*document),
          m_holder(document),
          m_cells(*document, text, before),
          m_shared(std::move(shared)),
          m_member(m_shared->members.size())
    {
        m_shared->members.push_back({document->title(), this});
    }
    ~RepaintStep() override { m_shared->members[m_member].step = nullptr; }

    void undo() override { move(false); }
    void redo() override { move(true); }

    [[nodiscard]] qsizetype bytes() const override { return m_cells.bytes(); }
    void forget() override
    {
        m_cells.forget();
        m_shared->members[m_member].step = nullptr;
    }

private:
    void move(bool forwards)
    {
        if (forwards == m_done)
            return;
        if (m_shared->moving) {
            moveCells(forwards);
            return;
        }
        if (const QString obstacle = obstacleTo(forwards); !obstacle.isEmpty()) {
            refuse(obstacle);
            return;
        }
        m_document.notices().close("repaint");
        m_shared->moving = true;
        moveCells(forwards);
        for (const auto &[title, step] : m_shared->members) {
            if (step == nullptr)
                m_document.notices().show({"linked " + title, Notice::Tone::Warning,
                                           Tr::tr("%1 was edited or closed since, so its cells stay as they are. Check "
                                                  "it for unknown colours.")
                                               .arg(title)});
            else if (step != this)
                step->history().setIndex(step->history().index() + (forwards ? 1 : -1));
        }
        m_shared->legendDocument->setLegend(*m_shared->legend.applied(m_shared->legendDocument->legend(), forwards));
        m_shared->moving = false;
    }

    void moveCells(bool forwards)
    {
        m_done = forwards;
        if (forwards)
            m_cells.redo();
        else
            m_cells.undo();
        m_shared->legendDocument->toggleTie(m_identity, m_holder);
    }

    [[nodiscard]] QString obstacleTo(bool forwards) const
    {
        if (!m_shared->legend.applied(m_shared->legendDocument->legend(), forwards))
            return Tr::tr("\"%1\" was left as it is, because another tab has since changed that part of the legend.")
                .arg(text());
        for (const auto &[title, step] : m_shared->members) {
            const bool isNext = step != nullptr && step->position() == step->history().index() - (forwards ? 0 : 1);
            if (step != this && !isNext && (step != nullptr || forwards))
                return Tr::tr("\"%1\" was left as it is, because %2 was edited since.").arg(text(), title);
        }
        return {};
    }

    /// A command cannot stop its stack from moving on, so the stack is brought back afterwards.
    void refuse(const QString &reason)
    {
        m_document.notices().show({"repaint", Notice::Tone::Warning, reason});
        QTimer::singleShot(0, &m_document, [shared = m_shared, member = m_member] {
            if (const RepaintStep *step = shared->members[member].step)
                step->history().setIndex(step->position() + (step->m_done ? 1 : 0));
        });
    }

    [[nodiscard]] QUndoStack &history() const { return m_document.undoStack(); }
    [[nodiscard]] int position() const
    {
        int index = history().count() - 1;
        while (index >= 0 && history().command(index) != this)
            --index;
        return index;
    }

    LevelDocument &m_document;
    std::weak_ptr<Document> m_holder;
    LevelCommand m_cells;
    std::shared_ptr<SharedRepaint> m_shared;
    size_t m_member;
    std::shared_ptr<const int> m_identity = std::make_shared<const int>();
    bool m_done = false;
};

} // namespace

void pushSharedRepaint(const std::shared_ptr<LegendDocument> &legend, const KeyChange &change,
                       const std::vector<RepaintedLevel> &levels)
{
    const auto shared = std::make_shared<SharedRepaint>(SharedRepaint{legend, {legend->legend(), change.after}, {}});
    for (const auto &[document, level] : levels) {
        const LevelState before = document->state();
        LevelState after = before;
        after.level = level;
        document->show(after);
        document->undoStack().push(new RepaintStep(document, change.text, before, shared));
    }
    legend->setLegend(change.after);
    shared->moving = false;
}

} // namespace tw
