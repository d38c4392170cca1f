# A sweep as an indexed Job: each pod plays one shard into a shared volume.
# Set the image, the sweep's arguments and the number of shards, which is here twice.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: instinct-sweeps
spec:
  accessModes: [ReadWriteMany] # name a storageClassName that has it, if the default does not
  resources:
    requests: {storage: 5Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: instinct-sweep
spec:
  completionMode: Indexed
  completions: 8 # the N of --shard
  parallelism: 8
  backoffLimit: 16
  podFailurePolicy:
    rules:
      - action: Ignore # an evicted pod's successor goes on where it was
        onPodConditions: [{type: DisruptionTarget, status: "True"}]
      - action: FailJob # a wrong call, or another sweep's folder
        onExitCodes: {containerName: sweep, operator: In, values: [2]}
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 65532, runAsGroup: 65532, fsGroup: 65532}
      containers:
        - name: sweep
          image: registry.example/instinct:1
          args:
            - sweep
            - dungeon
            - --seeds=1-500
            - --vary=creatures.drowned_sexton.stats.max_hp=30000,36000,42000
            - --out=/sweeps/boss-health
            - --shard=$(SHARD)/8
            - --workers=2
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests: {cpu: "2", memory: 512Mi}
          volumeMounts:
            - {name: sweeps, mountPath: /sweeps}
      volumes:
        - name: sweeps
          persistentVolumeClaim: {claimName: instinct-sweeps}
