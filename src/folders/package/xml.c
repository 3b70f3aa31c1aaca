/* Inside <svg>, the HTML parser that monun has anyway goes by XML's rules: any tag may close
 * itself, and none closes another. Only HTML's commonest tags end that, and Polygon uses none of
 * them. */
#include "folders/package/xml.h"

#include <gumbo.h>

#include "host/file.h"
#include "statement/html.h"

enum { MOST_BYTES = 4 << 20 };

static const xml_node *find(const xml_node *parent, size_t start, const char *tag) {
    for (size_t index = start; parent && index < parent->v.element.children.length; index++) {
        const xml_node *child = parent->v.element.children.data[index];
        if (child->type != GUMBO_NODE_ELEMENT) {
            continue;
        }
        GumboStringPiece name = child->v.element.original_tag;
        gumbo_tag_from_original_text(&name);
        struct span given = child->v.element.tag == GUMBO_TAG_UNKNOWN
                                ? (struct span){name.data, name.length}
                                : span_of_string(gumbo_normalized_tagname(child->v.element.tag));
        if (spans_equal(given, span_of_string(tag))) {
            return child;
        }
    }
    return NULL;
}

const xml_node *xml_child(const xml_node *parent, const char *tag) {
    return find(parent, 0, tag);
}

const xml_node *xml_next(const xml_node *sibling, const char *tag) {
    return sibling ? find(sibling->parent, sibling->index_within_parent + 1, tag) : NULL;
}

const char *xml_attribute(const xml_node *node, const char *name) {
    const GumboAttribute *found =
        node ? gumbo_get_attribute(&node->v.element.attributes, name) : NULL;
    return found ? found->value : "";
}

const char *xml_text(const xml_node *node) {
    const xml_node *first =
        node && node->v.element.children.length > 0 ? node->v.element.children.data[0] : NULL;
    return first && first->type == GUMBO_NODE_TEXT ? first->v.text.text : "";
}

struct reading {
    xml_reader_fn read;
    void *context;
    struct failure *failure;
    bool ok;
};

static bool read_tree(void *context, const xml_node *html) {
    struct reading *reading = context;
    reading->ok = reading->read(reading->context, xml_child(xml_child(html, "body"), "svg"),
                                reading->failure);
    return true;
}

bool xml_read(const char *path, xml_reader_fn read, void *context, struct failure *failure) {
    struct reading reading = {read, context, .failure = failure};
    struct text page = {0};
    text_append_string(&page, "<svg>");
    bool ok = (!path_exists(path) || file_read(path, MOST_BYTES, &page, failure)) &&
              text_ok(&page, failure) && html_read(&page, path, read_tree, &reading, failure);
    text_free(&page);
    return ok && reading.ok;
}
