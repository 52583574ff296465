#include "core/formats/text_output.h"

#include "core/base/json/json_writer.h"

#include <array>
#include <charconv>

namespace tw {

void TextOutput::openList(const Json &members, const char *key)
{
    appendJson(text, members);
    text.back() = ',';
    text.append("\n\"").append(key).append("\":[");
}

void TextOutput::nextItem()
{
    text += (text.empty() ? m_lastFlushed : text.back()) == '[' ? "\n" : ",\n";
}

void TextOutput::addItem(const Json &item)
{
    nextItem();
    appendJson(text, item);
}

Status TextOutput::addNumberRows(QSize size, const NumberRows &rows)
{
    std::vector<int> row(size.width());
    std::array<char, 12> digits{};
    for (int y = 0; y < size.height(); ++y) {
        rows(y, row);
        text += y == 0 ? "\n" : ",\n";
        for (const int number : row) {
            text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
            text += ',';
        }
        text.pop_back();
        TW_TRY(flushIfFull());
    }
    return {};
}

Status TextOutput::flushIfFull()
{
    return text.size() < 65536 ? Status() : flush();
}

Status TextOutput::flush()
{
    TW_TRY(m_progress.check());
    TW_TRY(m_sink.write(QByteArrayView(text)));
    if (!text.empty())
        m_lastFlushed = text.back();
    text.clear();
    return {};
}

ContentWriter textContent(const Progress &progress, std::function<Status(TextOutput &)> write)
{
    return [&progress, write = std::move(write)](ByteSink &sink) {
        TextOutput out(sink, progress);
        return write(out);
    };
}

} // namespace tw
