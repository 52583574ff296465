#pragma once

#include "core/board/board_text.h"
#include "ui/panels/text_source.h"

namespace tw {

/// A board's JSON as it is exported, for the live text.
class BoardJsonSource : public TextSource {
public:
    explicit BoardJsonSource(std::shared_ptr<const BoardResult> result) { setResult(std::move(result)); }

    void setResult(std::shared_ptr<const BoardResult> result);
    [[nodiscard]] const BoardJsonLines &lines() const { return *m_lines; }

    [[nodiscard]] qsizetype lineCount() const override { return m_lines->count(); }
    [[nodiscard]] QString slice(qsizetype line, qsizetype column, qsizetype count) const override;
    [[nodiscard]] qsizetype longestLine() const override { return m_longest; }

private:
    std::shared_ptr<const BoardResult> m_result;
    std::optional<BoardJsonLines> m_lines;
    qsizetype m_longest = 0;
};

} // namespace tw
