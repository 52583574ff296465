#include "core/image/codecs/tiff_tags.h"

#include <algorithm>

namespace tw::codecs {

TiffTags::TiffTags(QByteArray bytes, int page) : m_bytes(std::move(bytes))
{
    constexpr int bigTiff = 43;
    const int offsetSize = number(2, 2) == bigTiff ? 8 : 4;
    m_next = number(offsetSize, offsetSize);
    for (int i = 0; i <= page; ++i)
        readPage(m_next, offsetSize);
}

void TiffTags::readPage(qint64 at, int offsetSize)
{
    const int countSize = offsetSize == 8 ? 8 : 2;
    const int entrySize = 4 + 2 * offsetSize;
    const qint64 end = at + countSize + number(at, countSize) * entrySize;
    m_fields.clear();
    m_whole = at > 0 && end <= m_bytes.size();
    for (at += countSize; m_whole && at < end; at += entrySize) {
        const qint64 type = number(at + 2, 2);
        Field field{at + 4 + offsetSize,
                    type == 3    ? 2
                    : type == 4  ? 4
                    : type == 16 ? 8
                                 : 0,
                    number(at + 4, offsetSize)};
        if (field.size * field.count > offsetSize)
            field.at = number(field.at, offsetSize);
        m_whole = field.at + field.size * field.count <= m_bytes.size();
        if (m_whole && field.size > 0)
            m_fields.emplace(static_cast<int>(number(at, 2)), field);
    }
    m_next = number(end, offsetSize);
}

qint64 TiffTags::value(Tag tag, qint64 missing, qint64 index) const
{
    if (index >= count(tag))
        return missing;
    const Field &field = m_fields.at(tag);
    return number(field.at + index * field.size, field.size);
}

void TiffTags::set(Tag tag, qint64 value, qint64 index)
{
    if (index >= count(tag))
        return;
    const Field &field = m_fields.at(tag);
    const qint64 at = field.at + index * field.size;
    for (int i = 0; i < field.size; ++i)
        m_bytes[byteOf(at, field.size, i)] = static_cast<char>(value >> 8 * i);
}

qint64 TiffTags::byteOf(qint64 at, int size, int significance) const
{
    return at + (m_bytes.startsWith('I') ? significance : size - 1 - significance);
}

/// 0 outside the file. Larger numbers than any file's size are cut, so that sums of them cannot overflow.
qint64 TiffTags::number(qint64 at, int size) const
{
    quint64 sum = 0;
    for (int i = 0; i < size && at + size <= m_bytes.size(); ++i)
        sum |= quint64{static_cast<uchar>(m_bytes[byteOf(at, size, i)])} << 8 * i;
    return static_cast<qint64>(std::min(sum, quint64{1} << 48));
}

} // namespace tw::codecs
