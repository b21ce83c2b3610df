#pragma once

#include "model/editor/document/conversions.h"
#include "model/editor/document/document.h"
#include "model/translate/wording_aids.h"

namespace befall {

/// The texts to translate in story order, kept up file by file.
class StringIndex {
public:
    struct Item {
        SourceText source;
        QString key;        ///< the address, as QML has it
        std::string folded; ///< key, event and source, to search in
        WordSet words;
        /// Its translation before any patch, in folded case, and the list's mark for the file that it came from.
        mutable std::string translated = {};
        mutable int translatedFrom = 0;

        [[nodiscard]] Address address() const { return addressFrom(key); }
    };
    struct Chapter {
        std::string file;
        FilePtr content;
        std::vector<Item> items;
    };

    /// Gives whether any has changed.
    bool update(const Document& document);

    [[nodiscard]] const std::vector<std::shared_ptr<const Chapter>>& chapters() const { return chapters_; }
    /// Goes up whenever the chapters change.
    [[nodiscard]] int version() const { return version_; }
    /// Null if there is none.
    [[nodiscard]] const Item* find(const Address& address) const;

private:
    int version_ = 0;
    Names names_;
    std::vector<std::shared_ptr<const Chapter>> chapters_;
    std::unordered_map<std::string, std::shared_ptr<const Chapter>> byFile_;
};

} // namespace befall
