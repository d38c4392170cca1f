# From the repository's root: docker build -f deploy/kubernetes/Dockerfile -t REGISTRY/instinct:1 .
FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -o /instinct ./cmd/instinct

FROM scratch
COPY --from=build /instinct /instinct
ENTRYPOINT ["/instinct"]
