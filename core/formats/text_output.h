#pragma once

#include "core/base/files/file_io.h"
#include "core/base/json/json.h"
#include "core/base/progress.h"

#include <QSize>

#include <functional>
#include <span>

namespace tw {

using NumberRows = std::function<void(int y, std::span<int> row)>;

/// Gathers text and passes it on in large pieces, so that a huge map is never in memory as text.
class TextOutput {
public:
    TextOutput(ByteSink &sink, const Progress &progress) : m_sink(sink), m_progress(progress) {}

    std::string text;

    /// Starts a JSON object that has these members and then an array; the caller closes both.
    void openList(const Json &members, const char *key);
    /// Starts a line for an item of a JSON array.
    void nextItem();
    void addItem(const Json &item);
    /// A line for each row, with commas between all the numbers.
    Status addNumberRows(QSize size, const NumberRows &rows);

    /// Call it after each row or object. Fails once the work is cancelled.
    Status flushIfFull();
    Status flush();

private:
    ByteSink &m_sink;
    const Progress &m_progress;
    char m_lastFlushed = 0;
};

/// Gives a file the text that `write` produces, which ends by flushing.
ContentWriter textContent(const Progress &progress, std::function<Status(TextOutput &)> write);

} // namespace tw
