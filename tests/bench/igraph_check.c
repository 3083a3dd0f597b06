/* The benchmark's peer for cavecheck: igraph reads a bare edge list, and checks that every degree
 * is three and that the graph is connected. */
#include <stdbool.h>
#include <stdio.h>

#include <igraph.h>

int main(int argc, char *argv[])
{
    FILE *in = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!in) {
        fputs("usage: igraph_check EDGE-LIST\n", stderr);
        return 2;
    }
    igraph_t graph;
    igraph_vector_int_t degrees;
    igraph_bool_t connected;
    igraph_read_graph_edgelist(&graph, in, 0, IGRAPH_UNDIRECTED);
    fclose(in);
    igraph_vector_int_init(&degrees, 0);
    igraph_degree(&graph, &degrees, igraph_vss_all(), IGRAPH_ALL, IGRAPH_LOOPS);
    igraph_is_connected(&graph, &connected, IGRAPH_WEAK);
    const bool cubic = igraph_vector_int_min(&degrees) == 3 && igraph_vector_int_max(&degrees) == 3;
    igraph_vector_int_destroy(&degrees);
    igraph_destroy(&graph);
    return cubic && connected ? 0 : 1;
}
