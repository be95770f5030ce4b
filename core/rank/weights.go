package rank

// The weights of the signals, in their order. js/bench/fit.js fits them anew. Those for vectors were fitted on
// the multilingual MiniLM and on e5-small-v2 together, as the latter has the narrow range of the BGE models.
var (
	wordWeights   = Signals{-2.58, 3.55, -0.21, 3.57, 1.64, 1.12, 0, 3.55, 3.11, -1.05, -0.53, -0.89, -1.57, -1.57, -1.81, 0.66, 0.96, -0.85}
	vectorWeights = Signals{-2.77, 3.48, 1.37, 1.8, 1.3, 0.67, 0.45, 2.01, 2.78, -1.15, -0.39, -1.05, -1.64, -1.74, -1.61, 0.94, 0.78, -0.93}
)
