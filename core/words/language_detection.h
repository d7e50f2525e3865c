#pragma once

#include <QStringList>

#include <cstdint>

namespace tiescope {

enum class TextLanguage : std::uint8_t {
    Unknown, ///< The text is too short, or in no language that the detector has.
    English,
    Other, ///< More than a third of the text is in other languages, or in other scripts than Latin.
};

/// Classifies the language of `words`, which are those of tokenize().
TextLanguage detectLanguage(const QStringList& words);

} // namespace tiescope
